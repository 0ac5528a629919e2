//go:build linux

package e2e

import (
	"errors"
	"slices"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

var duelSize = engine.Size{Width: 12, Height: 12}

func twoPeople(o *storage.Options) {
	o.Versus.Humans, o.Versus.Rivals, o.Versus.Size = 2, 0, duelSize
}

// duelTurns returns a turn for each of two snakes at their starts, and not the same for both.
func duelTurns(t *testing.T) (turns [2]engine.Direction) {
	t.Helper()
	board, err := maps.Generate(maps.Open, duelSize, 2)
	if err != nil {
		t.Fatal(err)
	}
	for n := range turns {
		for _, d := range engine.Directions() {
			if d.Turns(board.Starts[n].Heading) && (n == 0 || d != turns[0]) {
				turns[n] = d
			}
		}
	}
	return turns
}

// expectFirstTurns reads them from the round's replay, since the log follows only one snake.
func (p player) expectFirstTurns(want [2]engine.Direction) {
	p.t.Helper()
	round, err := replay.NewPlayer(readReplay(p.t, p.Wait(rig.Msg("over")).Replay))
	p.Must(err)
	if got := round.NextTurns(); [2]engine.Direction(got[:2]) != want {
		p.t.Errorf("the first step's turns are %v, want %v", got[:2], want)
	}
}

func TestTwoPeopleOnOneKeyboardTurnInTheSameStep(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{Options: twoPeople})
	turns := duelTurns(t)
	letters := map[engine.Direction]rig.Key{engine.Up: "w", engine.Down: "s", engine.Left: "a", engine.Right: "d"}
	p.Must(p.Launch())
	p.Choose(toLocalMatch...)
	p.Choose("Start match")
	p.Wait(rig.Sound("count"))
	p.burst(arrows[turns[0]], letters[turns[1]], "q", "p") // letter shortcuts are off
	p.expectFirstTurns(turns)
	p.Choose("Menu", "Scores")
	p.expectNoScores()
}

func TestTwoPeopleOnOneScreenEachHaveAPad(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{Options: twoPeople})
	turns := duelTurns(t)
	p.Must(p.Launch())
	p.Tap(toLocalMatch...)
	p.Tap("Start match")
	p.Wait(rig.Sound("count"))
	p.Control("Pad up")
	controls, err := p.WaitControls("the pads", func(rig.Controls) bool { return true })
	p.Must(err)
	p.Must(p.AtOnce(func() (err error) {
		for n, turn := range turns {
			keys := slices.DeleteFunc(slices.Clone(controls), func(c rig.Control) bool { return c.Label != "Pad "+turn.String() })
			err = errors.Join(err, p.Game.Game.Click(keys[n].Center()))
		}
		return err
	}))
	p.expectFirstTurns(turns)
}
