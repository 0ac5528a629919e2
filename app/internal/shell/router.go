package shell

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/play"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/scoring"
)

// page is a screen in the stack.
type page struct {
	route  route.Route
	screen ui.Screen
}

func (s *shell) top() ui.Screen { return s.stack[len(s.stack)-1].screen }

func (s *shell) Open(to route.Route) { s.push(to, len(s.stack)) }

func (s *shell) Back() {
	if len(s.stack) == 1 {
		s.quit()
	} else {
		s.returnTo(len(s.stack) - 1)
	}
}

func (s *shell) Home() { s.returnTo(1) }

func (s *shell) returnTo(depth int) {
	if s.showing() {
		s.popTo(depth)
		s.reveal()
	}
}

func (s *shell) Start(to route.Route) {
	solo, isSolo := to.(route.Solo)
	saved := s.data.Saved()
	if !isSolo || !play.Saves(solo.Kind) || saved == nil {
		s.push(to, 1)
		return
	}
	text := fmt.Sprintf("%s\nIts score is %d. A new game ends it", ui.DescribeSetup(saved.Setup()), saved.Score(0))
	if scoring.TakesPlace(saved) {
		text += ", and that score counts"
	}
	s.Ask(ui.Question{Title: "You have a saved game", Text: text + ".", Answers: []ui.Answer{
		{Label: "Start a new game", Do: func() { s.push(to, 1) }},
		{Label: "Continue the saved game", Do: func() { s.push(route.Continue{}, 1) }},
		{Label: "Cancel"},
	}})
}

// push shows a route on top of the first depth screens. If its screen cannot
// be built, it says why and leaves the stack as it is.
func (s *shell) push(to route.Route, depth int) {
	if !s.showing() {
		return
	}
	s.build(to, func(screen ui.Screen, err error) {
		if err != nil {
			s.Toast(ui.Sentence(err))
			return
		}
		tellSeen(s.top(), false)
		s.popTo(depth)
		s.stack = append(s.stack, page{to, screen})
		s.reveal()
	})
}

// popTo closes screens until depth of them are left.
func (s *shell) popTo(depth int) {
	for len(s.stack) > depth {
		screen := s.top()
		tellSeen(screen, false)
		if closer, ok := screen.(ui.Closer); ok {
			closer.Close()
		}
		if releaser, ok := screen.(ui.Releaser); ok {
			releaser.Release()
		}
		s.stack[len(s.stack)-1] = page{}
		s.stack = s.stack[:len(s.stack)-1]
	}
}

// reveal shows the top of the stack.
func (s *shell) reveal() {
	s.controls.announce("screen", "name", s.stack[len(s.stack)-1].route.Name())
	if screen, ok := s.top().(ui.Updater); ok {
		screen.Update()
	}
	s.closeModal()
	s.top().Content().Refresh() // the theme may have changed while it was hidden
}

// handOver gives the keys, and the player's attention, to the top screen.
func (s *shell) handOver() {
	s.keyboard.IgnoreHeld()
	canvas := s.window.Canvas()
	canvas.Unfocus()
	target, takesKeys := s.top().(interface{ KeyTarget() fyne.Focusable })
	// On a phone, a focused widget would bring up the soft keyboard.
	if _, hasKeyboard := canvas.(desktop.Canvas); takesKeys && hasKeyboard {
		canvas.Focus(target.KeyTarget())
	}
	s.tellSeen()
}

func (s *shell) tellSeen() { tellSeen(s.top(), s.foreground && s.modal == nil) }

func tellSeen(screen ui.Screen, seen bool) {
	if attentive, ok := screen.(ui.VisibilityListener); ok {
		attentive.SetSeen(seen)
	}
}
