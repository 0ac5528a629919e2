package bot_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/enginetest"
)

// eachKind runs a test on every bot. Each call of fresh gives a new one.
func eachKind(t *testing.T, test func(t *testing.T, fresh func(engine.Setup) bot.Bot)) {
	t.Helper()
	for _, strength := range strengths {
		t.Run(strength.String(), func(t *testing.T) {
			test(t, func(engine.Setup) bot.Bot { return bot.NewRival(strength, 1) })
		})
	}
	t.Run("autopilot", func(t *testing.T) {
		test(t, func(setup engine.Setup) bot.Bot { return autopilot(t, setup) })
	})
}

func TestTurnLeavesTheGameAlone(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh func(engine.Setup) bot.Bot) {
		t.Helper()
		setup := enginetest.Open(6, 6, 1)
		game, player := enginetest.New(t, setup), fresh(setup)
		for over := false; !over; {
			over = game.Over() // so that a finished game gets a turn too
			before := game.Hash()
			turn := player.Turn(game, 0)
			if game.Hash() != before {
				t.Fatalf("the game changed at step %d", game.Tick())
			}
			game.Step(engine.Turns{turn})
		}
	})
}

func TestBotsPlayOnInAPredictionThatRunsOutOfFood(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh func(engine.Setup) bot.Bot) {
		t.Helper()
		setup := enginetest.Open(6, 6, 1)
		game, player := enginetest.New(t, setup), fresh(setup)
		for range 80 {
			turns := engine.Turns{player.Turn(game, 0)}
			if game.WouldCrash(0, turns) {
				t.Fatalf("went %v:\n%s", turns[0], enginetest.Draw(game))
			}
			game.Predict(turns)
		}
		if apples := slices.Collect(game.Apples()); len(apples) != 0 {
			t.Errorf("the apples at %v are left", apples)
		}
	})
}

// Games that look alike must be played alike, whatever food their seeds hold.
func TestBotsDoNotSeeTheFoodToCome(t *testing.T) {
	eachKind(t, func(t *testing.T, fresh func(engine.Setup) bot.Bot) {
		t.Helper()
		routes, compared := map[string][]engine.Direction{}, 0
		for seed := range uint64(60) {
			setup := enginetest.Open(6, 6, seed)
			game, player := enginetest.New(t, setup), fresh(setup)
			picture := enginetest.Draw(game)
			var route []engine.Direction
			for !game.Over() && game.Snake(0).Apples == 0 {
				route = append(route, player.Turn(game, 0))
				game.Step(engine.Turns{route[len(route)-1]})
			}
			if earlier, ok := routes[picture]; ok {
				compared++
				if !slices.Equal(route, earlier) {
					t.Fatalf("went %v and %v from\n%s", earlier, route, picture)
				}
			}
			routes[picture] = route
		}
		if compared == 0 {
			t.Error("no two games began alike")
		}
	})
}
