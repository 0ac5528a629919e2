package stage

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/screens/play/stage/feedback"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
)

// Content implements [ui.Screen].
func (s *Stage) Content() fyne.CanvasObject { return s.view.content }

// KeyTarget implements [ui.KeyTargeter].
func (s *Stage) KeyTarget() fyne.Focusable { return s.view.board }

// ToastRoom implements [ui.ToastBounder].
func (s *Stage) ToastRoom() kit.Box { return s.view.toastRoom() }

// Update implements [ui.Updater].
func (s *Stage) Update() {
	s.view.apply(s.config.Options.Options(), s.snakes)
	s.Header().translate()
}

// SetSeen implements [ui.VisibilityListener].
func (s *Stage) SetSeen(seen bool) {
	s.seen = seen
	s.followPhase()
}

// Close implements [ui.Closer].
func (s *Stage) Close() {
	s.frames.stop()
	s.Cards().Dismiss()
	s.SetSeen(false)
}

// Release implements [ui.Releaser].
func (s *Stage) Release() { s.view.board.Release() }

// followPhase sets what goes on for as long as a phase lasts. A stage that
// runs on under another screen leaves the warnings and the music to that one.
func (s *Stage) followPhase() {
	frame, host := s.Frame(), s.config.Host
	s.view.board.Idle(s.seen && frame.Game != nil && frame.Phase == match.Waiting)
	was := s.engaged
	s.engaged = s.seen && frame.Phase.InPlay()
	switch {
	case s.engaged:
		host.HoldWarnings(true)
		music := feedback.Music(frame, s.snakes.Main)
		music.Piece = s.piece
		host.SetMusic(music)
	case was:
		host.HoldWarnings(false)
		host.SetMusic(sounds.Music{})
	}
}
