package stage

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/screens/play/stage/feedback"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/widgets"
)

// Snakes says who is who. The zero value suits a game for one that nobody steers.
type Snakes struct {
	// Main is the snake that the view, the music and the log follow.
	Main int
	// Steered lists the snake of each player at this screen.
	Steered []int
	// Tags name the snakes that are pointed out while play stands still.
	Tags []msg.Text
	// Style, if set, adapts the player's chosen look to this game.
	Style func(paint.Style) paint.Style
	// WholeBoard keeps the view from following Main.
	WholeBoard bool
	// HidePads leaves out the direction pads, for people who all have gamepads.
	HidePads bool
}

// People returns the snakes of a match in which the first ones are people's,
// each with its name and its own shapes.
func People(names []msg.Text, rules engine.Rules) Snakes {
	return Snakes{Tags: names, Style: func(style paint.Style) paint.Style { return style.WithPeople(len(names)).WithTeams(rules) }}
}

// steeredBy returns the snake and the turn that a command asks for, or Straight.
func (s Snakes) steeredBy(command input.Command) (snake int, d engine.Direction) {
	switch {
	case len(s.Steered) == 1:
		return s.Steered[0], command.Heading()
	case command.Player < len(s.Steered):
		return s.Steered[command.Player], command.Direction
	default:
		return 0, engine.Straight
	}
}

func (s Snakes) audience() (audience feedback.Audience) {
	audience.Followed[s.Main] = true
	for n, tag := range s.Tags {
		audience.Followed[n] = audience.Followed[n] || !tag.IsEmpty()
	}
	for _, n := range s.Steered {
		audience.Steered[n] = true
	}
	return audience
}

// marks points out the heads while play stands still, and the crashes at its end.
func marks(f match.Frame, tags []msg.Text) (marks []widgets.Mark) {
	if f.Phase == match.Running {
		return nil
	}
	snakes := f.Game.Rules().Snakes
	for n := range snakes {
		snake := f.Game.Snake(n)
		segment, ok := f.Game.Segment(snake.Head)
		switch {
		case !ok || int(segment.Snake) != n: // it crashed earlier, and has vanished
		case !snake.Alive():
			marks = append(marks, widgets.Mark{Cell: f.Game.Status(n).Crash, Crash: true})
		case snakes == 1 && f.Phase != match.Waiting && f.Phase != match.Over:
			marks = append(marks, widgets.Mark{Cell: snake.Head})
		case n < len(tags) && !tags[n].IsEmpty():
			marks = append(marks, widgets.Mark{Cell: snake.Head, Tag: tags[n].String(), Snake: n, Heading: snake.Heading})
		}
	}
	return marks
}
