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

// duelSize leaves the snakes a long way ahead of them, and a short one to each side.
var duelSize = engine.Size{Width: 12, Height: engine.MaxSide}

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

// firstTurns returns the first turn of each of two snakes, and its step. It
// reads the round's replay, since the log follows only one snake.
func (p player) firstTurns() (turns [2]engine.Direction, steps [2]int) {
	p.t.Helper()
	round, err := replay.NewPlayer(readReplay(p.t, p.Wait(rig.Msg("over")).Replay))
	p.Must(err)
	for ; !round.Done(); round.Step() {
		for n := range turns {
			if turns[n] == engine.Straight {
				turns[n], steps[n] = round.NextTurns()[n], round.Game().Tick()+1
			}
		}
	}
	return turns, steps
}

func TestTwoPeopleOnOneKeyboardTurnInTheSameStep(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{Options: twoPeople})
	turns := duelTurns(t)
	letters := map[engine.Direction]rig.Key{engine.Up: "w", engine.Down: "s", engine.Left: "a", engine.Right: "d"}
	p.Must(p.Launch())
	p.Choose(toLocalMatch...)
	p.Must(p.Reach("Start match"))
	p.burst("Return", arrows[turns[0]], letters[turns[1]], "q", "p") // letter shortcuts are off
	if got, steps := p.firstTurns(); got != turns || steps != [2]int{1, 1} {
		t.Errorf("the snakes turned %v in the steps %v, want %v in the first", got, steps, turns)
	}
	p.Choose("Menu", "menu.records")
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
	if got, _ := p.firstTurns(); got != turns {
		t.Errorf("the snakes turned %v, want %v", got, turns)
	}
}
