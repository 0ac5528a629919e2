package replay

import (
	"fmt"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
)

// Kind says how a game came to be played, and so whether its score counts.
type Kind uint8

const (
	// Ranked is an ordinary solo game.
	Ranked Kind = iota
	// Daily is an attempt at the challenge of [Meta].Date.
	Daily
	// Seeded is a game whose seed the player chose.
	Seeded
	// Ghost is a race against another replay.
	Ghost
	// Autopilot is a game that the computer played alone.
	Autopilot
	// TestPlay is a trial of a map in the editor.
	TestPlay
	// Versus is a round between several snakes.
	Versus
	// Level is an attempt at a level. Only a game with a goal can be one.
	Level
)

var kindNames = []string{"ranked", "daily", "seeded", "ghost", "autopilot", "test-play", "versus", "level"}

// String returns the kind's name in lower case.
func (k Kind) String() string {
	if k > Level {
		return fmt.Sprintf("invalid(%d)", uint8(k))
	}
	return kindNames[k]
}

// Meta describes a game. None of it has an effect on play.
type Meta struct {
	// ID is a UUID. It stays the same when a game is saved and continued.
	ID [16]byte
	// StartedUnix is when the game began, in seconds since 1970 UTC.
	StartedUnix int64
	Kind        Kind
	// Date is the day of a [Daily] game, and otherwise zero.
	Date daily.Date
	// Players names the snakes in order. It need not name them all.
	Players []string
}

// lastKind keeps a kind that the first release lacks out of the games that it can read.
func lastKind(setup engine.Setup) Kind {
	if setup.IsLevel() {
		return Level
	}
	return Versus
}

func (m Meta) validate(setup engine.Setup) error {
	snakes := setup.Rules.Snakes
	if m.Kind > lastKind(setup) {
		return fmt.Errorf("unknown kind of game %d", m.Kind)
	}
	if len(m.Players) > snakes {
		return fmt.Errorf("%d players are named for %d snakes", len(m.Players), snakes)
	}
	if m.Date.IsZero() {
		return nil
	}
	_, err := daily.ParseDate(m.Date.String())
	return err
}
