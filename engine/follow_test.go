package engine_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestFollowerAndLeaderPlayTheSeedsGame(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := engine.Setup{
			Rules: enginetest.Rules(1).Draw(t, "rules"), Map: enginetest.RoughMap().Draw(t, "map"), Seed: rapid.Uint64().Draw(t, "seed"),
		}
		plain, drive := enginetest.New(t, setup), enginetest.Wander(setup.Seed)
		leader, food, err := engine.Lead(setup)
		if err != nil {
			t.Fatal(err)
		}
		setup.Seed++
		follower, err := engine.Follow(setup, food)
		for err == nil && !plain.Over() && plain.Tick() < 300 {
			turns := drive(plain)
			want := plain.Step(turns)
			led, food := leader.Lead(turns)
			var followed []engine.Event
			followed, err = follower.Follow(turns, food)
			if leader.Hash() != plain.Hash() || follower.Hash() != plain.Hash() || !slices.Equal(led, want) || !slices.Equal(followed, want) {
				t.Fatalf("the games part at tick %d", plain.Tick())
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestFollowRefusesFoodThatDoesNotFit(t *testing.T) {
	setup := enginetest.Open(5, 5, 0)
	for _, food := range []engine.Food{nil, {-1}, {22}, {0, 0}} {
		if _, err := engine.Follow(setup, food); err == nil {
			t.Errorf("a game opened with %v", food)
		}
	}
	game, err := engine.Follow(setup, engine.Food{21})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := game.Follow(engine.Turns{}, engine.Food{0}); err == nil {
		t.Error("food appeared though none was eaten")
	}
}

func TestPredictEatsButNeitherFeedsNorKills(t *testing.T) {
	game, err := engine.Follow(enginetest.Open(5, 5, 0), engine.Food{7})
	if err != nil {
		t.Fatal(err)
	}
	for range 4 {
		game.Predict(engine.Turns{})
	}
	snake := game.Snake(0)
	if snake.Head != (engine.Cell{X: 2}) || snake.Length != 4 || snake.Cause != engine.Playing ||
		game.Tick() != 4 || game.Over() || slices.Collect(game.Apples()) != nil {
		t.Errorf("at tick %d the snake is %+v:\n%s", game.Tick(), snake, enginetest.Draw(game))
	}
}
