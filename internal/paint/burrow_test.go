package paint

import (
	"bytes"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestASnakeSinksIntoItsBurrowAndLeavesNoTrace(t *testing.T) {
	setup := enginetest.Open(9, 21, 1)
	burrow := engine.Cell{X: 4, Y: 1}
	setup.Goal = engine.Goal{Kind: engine.Eat, Length: 8, Burrow: &burrow}
	game := enginetest.New(t, setup)
	board := NewBoard(geometryOf(game, 8), DefaultStyle())
	for !game.Over() {
		before := game.Clone()
		game.Step(engine.Turns{})
		board.Set(Scene{Transition: Transition{Game: game.Clone(), Before: before}})
		board.Draw(1)
	}
	shown := func() (cells int) {
		for _, l := range board.snakes.links {
			if l.exists() {
				cells++
			}
		}
		return cells
	}
	lengths := map[int]bool{}
	for now := time.Duration(0); now <= endingTime; now += 50 * time.Millisecond {
		board.SetTime(now, false)
		board.Draw(1)
		lengths[shown()] = true
	}
	if len(lengths) != 9 || shown() != 0 {
		t.Errorf("the body was shown at the lengths %v, and ends at %d", lengths, shown())
	}
	if !bytes.Equal(board.Picture().Pix, Still(game, geometryOf(game, 8), DefaultStyle()).Pix) {
		t.Error("the picture at rest differs from a fresh one")
	}
}
