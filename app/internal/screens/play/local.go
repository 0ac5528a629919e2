package play

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
)

// startLocal replaces whatever is on the stage with a game on this device.
func (s *stage) startLocal(config match.Config) {
	s.local = match.Start(config, s.mailbox())
	s.source = s.local
}

// followLocal is the part of following a frame that all such games share.
func (s *stage) followLocal(store Store, was match.Frame) {
	store.SetPlaying(s.frame.Phase == match.Running || s.frame.Phase == match.Counting)
	kit.ShowIf(s.frame.Phase != match.Over, s.corner)
	s.countIn(was)
}

func (s *stage) togglePause() {
	if s.frame.Phase == match.Paused {
		s.local.Resume()
	} else {
		s.local.Pause()
	}
}

// pauses reports whether a command pauses or resumes. Space resumes wherever
// the focus is, since a late steering key may have moved it onto Restart.
func (s *stage) pauses(command input.Command) bool {
	switch command.Verb {
	case input.Pause, input.ChooseOrPause:
		return s.frame.Phase != match.Over
	case input.SystemBack:
		return !s.stopped()
	default:
		return false
	}
}

// stopped reports whether a menu has the keys.
func (s *stage) stopped() bool { return s.frame.Phase == match.Paused || s.frame.Phase == match.Over }

// SetSeen implements [ui.VisibilityListener] for a game on this device.
func (s *stage) SetSeen(seen bool) {
	if !seen && s.local != nil {
		s.local.Halt()
	}
}
