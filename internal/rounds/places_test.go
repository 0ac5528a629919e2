package rounds_test

import (
	"fmt"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/rounds"
)

func TestPlaces(t *testing.T) {
	for _, c := range []struct {
		teams  engine.Teams
		wins   []int
		winner int
		want   string
	}{
		{engine.NoTeams, []int{1, 3, 2, 1}, 1, "[{1 3 [1]} {2 2 [2]} {3 1 [0]} {3 1 [3]}]"},
		{engine.NoTeams, []int{2, 0}, 1, "[{1 0 [1]} {2 2 [0]}]"},
		{engine.Pairs, []int{0, 0, 3, 3, 1}, 3, "[{1 3 [2 3]} {2 1 [4]} {3 0 [0 1]}]"},
	} {
		if got := fmt.Sprint(rounds.Places(engine.Rules{Snakes: len(c.wins), Teams: c.teams}, c.wins, c.winner)); got != c.want {
			t.Errorf("%v: %s", c.wins, got)
		}
	}
}

func TestAShorterMatch(t *testing.T) {
	series := rounds.Series{ToWin: 1}
	if series.Finish(play(t, series.Next(duel()), 0)); !series.Decided() || series.AtStake() {
		t.Errorf("one round left %+v undecided", series)
	}
}
