package engine_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestFeast(t *testing.T) {
	runScenes(t, []scene{{
		name: "a crashed snake keeps its points, and every second cell becomes a morsel", match: engine.Feast,
		moves: "u.", causes: "wall playing", scores: []int{2, 0},
		boards: `
			>>>>A....  ,.,.,....
			.........  .........
			>>B......  .>>B.....
			.........  .........
			@........  @........`,
	}, {
		name: "a morsel is worth an apple's points, and no growth", match: engine.Feast, mode: engine.Arcade,
		moves: "u. .u", causes: "wall playing", scores: []int{20, 10}, events: events{engine.Took},
		boards: `
			>>>>A....  ,.,.B....
			.>>B.....  ...>^....
			.........  .........
			.........  .........
			@........  @........`,
	}})
}

// At speed 0 a step takes 220 ms. B circles, and A runs into the wall above it.
func crashedFeast(t *testing.T) *engine.Game {
	t.Helper()
	game := stage(t, engine.Rules{Apples: 1, Match: engine.Feast}, `
		>>>>A....
		.........
		.........
		.........
		..>>B....
		.........
		@........`, 0)
	play(game, "ud")
	return game
}

func circle(game *engine.Game) []engine.Event {
	return game.Step(engine.Turns{engine.Straight, game.Snake(1).Heading%4 + 1})
}

func TestACrashedSnakeIsMarkedAndComesBackAfterTwoSeconds(t *testing.T) {
	game := crashedFeast(t)
	var q engine.TurnQueue
	if q.Add(game, 0, engine.Left) {
		t.Error("a crashed snake took a turn")
	}
	start := engine.Start{Head: cell(4, 0), Heading: engine.Right}
	for step := 1; step < 10; step++ {
		circle(game)
		if marked := game.Status(0).Comeback == start; marked != (step >= 5) || game.Snake(0).Alive() || game.Alive() != 1 {
			t.Fatalf("%d ms after the crash: %+v", step*220, game.Status(0))
		}
	}
	last := kinds(circle(game))
	want := engine.Snake{Head: start.Head, Tail: cell(2, 0), Heading: start.Heading, Length: 3, Score: 2, Apples: 2}
	if game.Snake(0) != want || game.Alive() != 2 || !slices.Equal(last, events{engine.CameBack}) {
		t.Errorf("it came back as %+v, with the events %v", game.Snake(0), last)
	}
}

func TestMorselsLast50Steps(t *testing.T) {
	game, steps := crashedFeast(t), 0
	for item, ok := game.Item(cell(0, 0)); ok && item.Kind == engine.MorselItem; item, ok = game.Item(cell(0, 0)) {
		circle(game)
		steps++
	}
	if steps != 50 {
		t.Errorf("a morsel lasted %d steps", steps)
	}
}

func checkComeback(t *rapid.T, before, game *engine.Game, n int) {
	s, mark := game.Snake(n), before.Status(n).Comeback
	if mark != (engine.Start{Head: s.Head, Heading: s.Heading}) || s.Length != engine.StartLength {
		t.Fatalf("%+v came back where %+v was marked", s, mark)
	}
	for other := range game.Rules().Snakes {
		rival := game.Snake(other)
		if next, ok := game.Next(rival.Head, rival.Heading); ok && before.Snake(other).Alive() && rival.Alive() && slices.Contains(slices.Collect(game.Body(n)), next) {
			t.Fatalf("snake %d came back just ahead of %d\n%s", n, other, enginetest.Draw(game))
		}
	}
}

func TestAFeastLasts90SecondsAndTheMostPointsWin(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := anySetup(t, 2)
		setup.Rules.Match, setup.Rules.Speed = engine.Feast, 0
		game, drive := enginetest.New(t, setup), anyDriver(t)
		var before engine.Game
		for !game.Over() {
			before.CopyFrom(game)
			for _, e := range game.Step(drive(game)) {
				if e.Kind == engine.CameBack {
					checkComeback(t, &before, game, e.Snake)
				}
			}
		}
		if before.ElapsedMillis() >= 90_000 || game.ElapsedMillis() < 90_000 {
			t.Fatalf("it ended after %d ms", game.ElapsedMillis())
		}
		for n := range setup.Rules.Snakes {
			want := engine.Won
			for other := range setup.Rules.Snakes {
				if other != n && game.Snake(other).Score >= game.Snake(n).Score {
					want = engine.TimeUp
				}
			}
			if got := game.Snake(n).Cause; got != want {
				t.Fatalf("snake %d ended with %v, not %v", n, got, want)
			}
		}
	})
}
