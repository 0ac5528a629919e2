package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/engine"
)

// Recorder plays a game and remembers its turns. Like the game, it belongs to
// one goroutine at a time.
type Recorder struct {
	game     *engine.Game
	meta     Meta
	turns    []byte
	lastTurn int // its tick
}

// Record starts a game. It refuses a setup that the engine refuses, and
// anything that could not be read back from a file.
func Record(setup engine.Setup, meta Meta) (*Recorder, error) {
	setup.Map.Name, setup.Map.Level = storable(setup.Map.Name), nil
	meta.Players = slices.Clone(meta.Players)
	for n, name := range meta.Players {
		meta.Players[n] = storable(name)
	}
	game, err := engine.New(setup)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(meta.validate(setup), checkSpareStarts(setup.Map)); err != nil {
		return nil, err
	}
	return &Recorder{game: game, meta: meta}, nil
}

// storable makes a name fit a file, since no name is worth refusing a game for.
func storable(name string) string {
	name = strings.ToValidUTF8(name, "\uFFFD")
	return strings.ToValidUTF8(name[:min(len(name), maxTextBytes)], "")
}

// checkSpareStarts covers the starts that the engine ignores but a file keeps.
func checkSpareStarts(m engine.Map) error {
	if len(m.Starts) > m.Size.Area() {
		return spareStartError("the map has more starts than cells")
	}
	for _, start := range m.Starts {
		if !m.Size.Contains(start.Head) || start.Heading > engine.Left {
			return spareStartError(fmt.Sprintf("the start at %v, heading %v, does not fit the board", start.Head, start.Heading))
		}
	}
	return nil
}

// Resume verifies r and goes on recording from its last step. If r has ended,
// so has the recorder's game.
func Resume(r *Replay) (*Recorder, error) { return ResumeWithProgress(r, noProgress) }

// ResumeWithProgress is [Resume] for a caller that shows progress, or may give up.
func ResumeWithProgress(r *Replay, progress Progress) (*Recorder, error) {
	game, err := r.verify(progress)
	if err != nil {
		return nil, err
	}
	return &Recorder{game, r.meta, slices.Clone(r.turns), lastTurnTick(r.turns)}, nil
}

// Game returns the live game, for reading only.
func (r *Recorder) Game() *engine.Game { return r.game }

// Step is [engine.Game.Step]. Only turns that change a heading are recorded.
func (r *Recorder) Step(turns engine.Turns) []engine.Event {
	for n, d := range turns[:r.game.Rules().Snakes] {
		if d == engine.Straight {
			continue
		}
		if r.game.HeadingAfter(n, d) != r.game.HeadingAfter(n, engine.Straight) {
			r.turns = appendTurn(r.turns, r.game.Tick()-r.lastTurn, n, d)
			r.lastTurn = r.game.Tick()
		}
	}
	return r.game.Step(turns)
}

// Quit is [engine.Game.Quit].
func (r *Recorder) Quit() { r.game.Quit() }

// Replay returns the game so far, in constant time. Later steps do not affect
// the result, which may be handed to another goroutine.
func (r *Recorder) Replay() *Replay {
	// The turns are only ever appended to, so their beginning can be shared.
	return &Replay{r.game.Setup(), r.meta, r.game.Tick(), slices.Clip(r.turns), standingsOf(r.game)}
}
