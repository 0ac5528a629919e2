package level

import (
	"github.com/snake/snake/app/internal/screens/play/internal/race"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/msg"
)

// level is what is being played.
type level struct {
	setup       engine.Setup
	title, hint msg.Text
	// number is its place in the journey, and 0 for a player's own.
	number int
	// practice is set for a level of the journey that is still locked.
	practice bool
	testPlay bool
	// opponent is set in a race against a ghost.
	opponent *race.Opponent
}

func journeyLevel(number int, progress ui.JourneyProgress) level {
	l, _ := journey.LevelAt(number)
	hint, _ := l.Hint()
	return level{setup: l.Setup(), title: l.Title(), hint: hint, number: number, practice: !progress.IsOpen(number)}
}

// earns reports whether finishing counts in the journey.
func (l level) earns() bool { return l.number > 0 && !l.practice }

// opensWorld returns the title of the world that passing the level would open, if any.
func (l level) opensWorld(progress ui.JourneyProgress) msg.Text {
	if next, ok := journey.LevelAt(l.number + 1); ok && l.earns() && next.Number == next.World.First && !progress.IsOpen(next.Number) {
		return next.World.Title()
	}
	return msg.Text{}
}

func (l level) caption() msg.Text {
	var lead msg.Text
	if l.number > 0 {
		lead = msg.JourneyLevel(msg.Number(l.number))
	}
	if l.opponent != nil {
		lead = l.opponent.Caption()
	}
	return msg.Join(lead, l.title, l.limit())
}

// limit says why the level earns less than it might.
func (l level) limit() msg.Text {
	switch {
	case l.practice:
		return msg.JourneyPractice()
	case l.setup.Slowed:
		return msg.JourneySlowed()
	default:
		return msg.Text{}
	}
}

// verdict says who won the race, if it was one.
func (l level) verdict(final *engine.Game) msg.Text {
	if l.opponent == nil {
		return msg.Text{}
	}
	winner, _ := l.opponent.Verdict(final)
	return msg.Lines(winner, l.opponent.Figures())
}
