package bot_test

import (
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func ExampleNewAutopilot() {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 10, Height: 8})}
	game, err := engine.New(setup)
	if err != nil {
		log.Fatal(err)
	}
	pilot, err := bot.NewAutopilot(setup)
	if err != nil {
		log.Fatal(err)
	}
	for !game.Over() {
		game.Step(engine.Turns{pilot.Turn(game, 0)})
	}
	fmt.Println(game.Snake(0).Cause, "at length", game.Snake(0).Length)
	// Output: won at length 80
}

func autopilot(t enginetest.T, setup engine.Setup) bot.Bot {
	t.Helper()
	pilot, err := bot.NewAutopilot(setup)
	if err != nil {
		t.Fatalf("NewAutopilot: %v", err)
	}
	return pilot
}

// fillBoard has the autopilot play a whole game, which it must win.
func fillBoard(t enginetest.T, setup engine.Setup) *engine.Game {
	t.Helper()
	game := enginetest.New(t, setup)
	enginetest.Play(game, drive(autopilot(t, setup)), engine.MaxSteps)
	if cause := game.Snake(0).Cause; cause != engine.Won {
		t.Fatalf("ended by %v at step %d:\n%s", cause, game.Tick(), enginetest.Draw(game))
	}
	return game
}

func TestAutopilotFillsEvenBoardsUnderAnyRules(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		half := rapid.IntRange(3, 4)
		setup := enginetest.Open(2*half.Draw(t, "columns"), 2*half.Draw(t, "rows"), rapid.Uint64().Draw(t, "seed"))
		setup.Rules = enginetest.Rules(1).Draw(t, "rules")
		fillBoard(t, setup)
	})
}

func TestAutopilotFillsOblongBoards(t *testing.T) {
	fillBoard(t, enginetest.Open(6, 30, 1))
	fillBoard(t, enginetest.Open(14, 10, 1))
	fillBoard(t, enginetest.Open(30, 6, 1))
}

func TestAutopilotWinsFromEveryStart(t *testing.T) {
	for _, edges := range []engine.Edges{engine.Solid, engine.Wrap} {
		setup, played := enginetest.Open(6, 6, 1), 0
		setup.Rules.Edges = edges
		for i := range setup.Map.Size.Area() {
			for _, heading := range engine.Directions() {
				setup.Map.Starts = []engine.Start{{Head: setup.Map.Size.Cell(i), Heading: heading}}
				if _, err := engine.New(setup); err == nil {
					fillBoard(t, setup)
					played++
				}
			}
		}
		if played == 0 {
			t.Errorf("no start is allowed with %v edges", edges)
		}
	}
}

func TestAutopilotBeatsAFixedCycleByFar(t *testing.T) {
	setup := enginetest.Open(16, 16, 1)
	cycler := enginetest.New(t, setup)
	enginetest.Play(cycler, enginetest.Cycle, engine.MaxSteps)
	if got, limit := fillBoard(t, setup).Tick(), cycler.Tick()/3; got > limit {
		t.Errorf("took %d steps, want at most %d", got, limit)
	}
}

func TestAutopilotTakesOverFromAnother(t *testing.T) {
	setup := enginetest.Open(10, 10, 1)
	game := enginetest.New(t, setup)
	for !game.Over() {
		enginetest.Play(game, drive(autopilot(t, setup)), 37)
	}
	if cause := game.Snake(0).Cause; cause != engine.Won {
		t.Errorf("ended by %v", cause)
	}
}

func TestAutopilotIsReproducible(t *testing.T) {
	setup := enginetest.Open(8, 8, 1)
	play := func() []engine.Turns {
		return enginetest.Play(enginetest.New(t, setup), drive(autopilot(t, setup)), engine.MaxSteps)
	}
	if !slices.Equal(play(), play()) {
		t.Error("two games from one setup differ")
	}
}

func TestNewAutopilotNamesWhatItCannotFill(t *testing.T) {
	portals := enginetest.Open(10, 10, 1)
	portals.Map.Portals = []engine.Portal{{A: engine.Cell{X: 1, Y: 1}, B: engine.Cell{X: 8, Y: 8}}}
	for name, c := range map[string]struct {
		setup engine.Setup
		want  string
	}{
		"odd width":    {enginetest.Open(7, 8, 1), "even sides, not 7x8"},
		"odd height":   {enginetest.Open(8, 7, 1), "even sides, not 8x7"},
		"too small":    {enginetest.Open(4, 4, 1), "out of range"},
		"walls":        {arena(t, maps.Cage, 20, 1), "open map"},
		"coming walls": {arena(t, maps.Progressive, 20, 1), "open map"},
		"portals":      {portals, "open map"},
		"company":      {arena(t, maps.Open, 20, 2), "plays alone"},
	} {
		if _, err := bot.NewAutopilot(c.setup); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got error %v, want %q in it", name, err, c.want)
		}
	}
}

// BenchmarkAutopilot plays seeds 1 to 100 on 30x30. To keep the figures honest,
// tune on seeds from 1,000,000 up.
func BenchmarkAutopilot(b *testing.B) {
	const games = 100
	var wins, steps int
	for b.Loop() {
		wins, steps = 0, 0
		for seed := range uint64(games) {
			setup := enginetest.Open(30, 30, seed+1)
			game, pilot := enginetest.New(b, setup), autopilot(b, setup)
			for !game.Over() {
				game.Step(engine.Turns{pilot.Turn(game, 0)})
			}
			if _, won := game.Winner(); won {
				wins++
			}
			steps += game.Tick()
		}
	}
	b.ReportMetric(float64(wins), "wins")
	b.ReportMetric(float64(steps)/games, "steps/game")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*games), "s/game")
}
