package level

import (
	"cmp"

	"github.com/snake/snake/app/internal/screens/play/internal/race"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/msg"
)

// level is what is being played.
type level struct {
	setup       engine.Setup
	title, hint msg.Text
	// number is its place in the journey, and 0 for a [looseLevel].
	number int
	// practice is set for a level of the journey that is still locked.
	practice bool
	testPlay bool
	// ghost and opponent are set in a race.
	ghost    *replay.Player
	opponent race.Opponent
}

func journeyLevel(number int, progress ui.JourneyProgress) level {
	l, _ := journey.LevelAt(number)
	return level{setup: l.Setup(), title: l.Title(), hint: l.Hint(), number: number, practice: !progress.IsOpen(number)}
}

// looseLevel is one that was not reached through the journey, though it may be one of its levels.
func looseLevel(setup engine.Setup) level {
	if l, ok := journey.LevelOf(setup); ok {
		return level{setup: setup, title: l.Title(), hint: l.Hint()}
	}
	return level{setup: setup, title: msg.Verbatim(setup.Map.Name)}
}

// against returns the level as a race. name is empty if nobody knows who played the ghost.
func (l level) against(ghost *replay.Player, name string) level {
	l.ghost, l.opponent = ghost, race.NewOpponent(ghost, name)
	return l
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
	return msg.Join(cmp.Or(l.opponent.Caption(), lead), l.title, l.limit())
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
	if l.ghost == nil {
		return msg.Text{}
	}
	winner, _ := l.opponent.Verdict(final)
	return msg.Lines(winner, l.opponent.Figures())
}
