package rounds_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/rounds"
)

// duel has two snakes that head up side by side, and a spare start.
func duel() engine.Setup {
	setup := enginetest.Open(12, 12, 1)
	setup.Rules.Snakes, setup.Map.Starts = 2, nil
	for _, x := range []int{3, 8, 5} {
		setup.Map.Starts = append(setup.Map.Starts, engine.Start{Head: engine.Cell{X: x, Y: 6}, Heading: engine.Up})
	}
	return setup
}

const draw = -1

// play has every snake but the winner run into the top edge.
func play(t *testing.T, setup engine.Setup, winner int) *engine.Game {
	t.Helper()
	game := enginetest.New(t, setup)
	for !game.Over() {
		var turns engine.Turns
		if winner != draw && game.Snake(winner).Head.Y == 0 {
			turns[winner] = engine.Right
		}
		game.Step(turns)
	}
	return game
}

func TestTheFirstToThreeWinsTheMatch(t *testing.T) {
	var series rounds.Series
	for n, round := range []struct {
		winner           int
		wins             []int
		atStake, decided bool
	}{
		{draw, []int{0, 0}, false, false},
		{1, []int{0, 1}, true, false},
		{0, []int{1, 1}, true, false},
		{1, []int{1, 2}, true, false},
		{draw, []int{1, 2}, true, false},
		{1, []int{1, 3}, false, true},
	} {
		winner, won := series.Finish(play(t, series.Next(duel()), round.winner))
		if won != (round.winner != draw) || won && winner != round.winner {
			t.Errorf("round %d went to %d (%v)", n+1, winner, won)
		}
		if series.Round() != n+1 || !slices.Equal(series.Wins()[:2], round.wins) || series.AtStake() != round.atStake || series.Decided() != round.decided {
			t.Errorf("after round %d: %+v, at stake %v, decided %v", n+1, series, series.AtStake(), series.Decided())
		}
	}
}

func TestSnakesTakeTheStartsInTurn(t *testing.T) {
	var series rounds.Series
	setup := duel()
	for n, want := range [][2]int{{3, 8}, {8, 3}, {3, 8}} {
		starts := series.Next(setup).Map.Starts
		if len(starts) != 2 || [2]int{starts[0].Head.X, starts[1].Head.X} != want {
			t.Errorf("round %d starts at %v", n+1, starts)
		}
	}
	if !slices.Equal(setup.Map.Starts, duel().Map.Starts) {
		t.Errorf("the match's own starts became %v", setup.Map.Starts)
	}
}
