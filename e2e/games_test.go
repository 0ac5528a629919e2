//go:build linux

package e2e

import (
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// endless is a game in which no key is ever too late.
var endless = []string{"--play", "--difficulty", "easy", "--size", "30x30", "--seed", "1"}

// seedWithAppleAhead returns a seed for the standard rules that puts the first
// apple to the right of the head.
func seedWithAppleAhead(t *testing.T, side int) string {
	t.Helper()
	for seed := uint64(1); ; seed++ {
		game := enginetest.New(t, enginetest.Open(side, side, seed))
		for apple := range game.Apples() {
			if head := game.Snake(0).Head; apple.Y == head.Y && apple.X > head.X {
				return strconv.FormatUint(seed, 10)
			}
		}
	}
}

// recordTo plays until it has a score and another apple is in line with its
// heading, just ahead.
func recordTo(t *testing.T, score int, setup engine.Setup, meta replay.Meta) *replay.Replay {
	t.Helper()
	meta.ID = uuid.New()
	game, err := profile.Record(setup, meta, enginetest.Wander(1), func(game *engine.Game) bool {
		snake := game.Snake(0)
		ahead, _ := game.Next(snake.Head, snake.Heading)
		return snake.Score >= score && slices.Contains(slices.Collect(game.Apples()), ahead)
	})
	if err != nil || game.Ended() {
		t.Fatalf("no game reaches a score of %d: %v", score, err)
	}
	return game
}

func readReplay(t *testing.T, path string) *replay.Replay {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	game, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// expectPosition compares a start or a step in the log with the engine's own game.
func expectPosition(t *testing.T, got rig.Event, want *engine.Game) {
	t.Helper()
	var food []rig.Cell
	for apple := range want.Apples() {
		food = append(food, rig.Cell{apple.X, apple.Y})
	}
	snake := want.Snake(0)
	if got.Tick != want.Tick() || got.Head != (rig.Cell{snake.Head.X, snake.Head.Y}) || got.Dir != snake.Heading.String() ||
		got.Score != snake.Score || got.Length != snake.Length || !slices.Equal(got.Food, food) {
		t.Fatalf("got %v\nwant step %d with %+v and food at %v", got, want.Tick(), snake, food)
	}
}

// follow steers the engine's game the way that the logged snake went, and
// expects the two to agree after every step.
func follow(t *testing.T, game *engine.Game, steps []rig.Event) {
	t.Helper()
	for _, step := range steps {
		for _, d := range engine.Directions() {
			if d.String() == step.Dir {
				game.Step(engine.Turns{d})
			}
		}
		expectPosition(t, step, game)
	}
}
