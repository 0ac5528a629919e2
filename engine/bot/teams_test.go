package bot_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func TestRivalsGoForOtherTeamsAndNotForTheirMate(t *testing.T) {
	board, err := maps.Generate(maps.Open, engine.Size{Width: 11, Height: 11}, 4)
	if err != nil {
		t.Fatal(err)
	}
	victims := map[engine.Teams]int{}
	for _, teams := range []engine.Teams{engine.NoTeams, engine.Pairs} {
		for seed := range uint64(20) {
			game := enginetest.New(t, engine.Setup{Rules: engine.Rules{Apples: 3, Snakes: 4, Teams: teams}, Map: board, Seed: seed})
			var rivals [4]bot.Bot
			for n := range rivals {
				rivals[n] = bot.NewRival(bot.Ruthless, seed+uint64(n))
			}
			for !game.Over() {
				var turns engine.Turns
				for n, rival := range rivals {
					if game.Snake(n).Alive() {
						turns[n] = rival.Turn(game, n)
					}
				}
				game.Step(turns)
			}
			for n := range rivals {
				victims[teams] += game.CutOffs(n, n^1)
			}
		}
	}
	if t.Log(victims); 2*victims[engine.Pairs] > victims[engine.NoTeams] {
		t.Errorf("a neighbour was cut off %d times as a mate, and %d as an opponent", victims[engine.Pairs], victims[engine.NoTeams])
	}
}
