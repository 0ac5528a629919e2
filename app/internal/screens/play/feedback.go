package play

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
)

// blurSpan is the step below which eating makes neither sound nor pop, since
// they would run together.
const blurSpan = 15 * time.Millisecond

// react turns the present frame's events into sounds and effects.
func (s *stage) react(was match.Frame) {
	f := s.frame
	switch {
	case f.Phase == match.Counting && (was.Phase != match.Counting || was.Count != f.Count):
		s.host.Sound(sounds.Count)
	case f.Phase == match.Running && was.Phase == match.Counting:
		s.host.Sound(sounds.Go)
	}
	for _, event := range f.Events {
		if f.Span >= blurSpan || event.Kind == engine.Crashed {
			s.reactTo(event)
		}
	}
}

func (s *stage) reactTo(event engine.Event) {
	theme := s.style.Theme
	switch event.Kind {
	case engine.AteApple:
		s.board.Pop(event.Cell, event.Points, theme.Text)
		if s.isPerson(event.Snake) {
			s.host.Sound(sounds.Eat)
		}
	case engine.AteStar:
		s.board.Pop(event.Cell, event.Points, theme.Star)
		s.host.Sound(sounds.Star)
	case engine.Crashed:
		s.board.Burst(event.Cell, s.style.Snakes[event.Snake].Colors.Head)
		s.host.Sound(sounds.Crash)
	case engine.StarAppeared:
		s.host.Sound(sounds.StarAppears)
	case engine.TierAnnounced:
		s.host.Sound(sounds.Warning)
	}
}

// isPerson reports whether someone at this screen cares about a snake.
func (s *stage) isPerson(snake int) bool {
	return snake == s.me || snake < len(s.tags) && s.tags[snake] != ""
}

func (s *stage) celebrate(effect sounds.Effect) {
	s.host.Sound(effect)
	s.board.Celebrate()
}
