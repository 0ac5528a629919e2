package lineup_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

func TestTheTallyFollowsPlayersFromSnakeToSnake(t *testing.T) {
	l, party := lineup.New(), storage.Party{}
	l.CountMatch(party, engine.Rules{Snakes: 2}, 1, 1)
	// A second person takes the snake of the rival who won.
	if got := l.CountMatch(party, engine.Rules{Snakes: 3, Teams: engine.Pairs}, 2, 1); !slices.Equal(got, []int{1, 1, 1}) {
		t.Errorf("after a team's win the tally is %v", got)
	}
	party.Players[0].Name = "Ada"
	if got := l.CountMatch(party, engine.Rules{Snakes: 3}, 2, 2); !slices.Equal(got, []int{0, 1, 2}) {
		t.Errorf("with a new name the tally is %v", got)
	}
}
