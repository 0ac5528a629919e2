package engine_test

import (
	"fmt"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func TestStepAndCopyFromAllocateNothing(t *testing.T) {
	met := map[engine.EventKind]bool{}
	for _, snakes := range []int{1, engine.MaxSnakes} {
		m, err := maps.Generate(maps.Progressive, engine.Size{Width: 30, Height: 30}, snakes)
		if err != nil {
			t.Fatal(err)
		}
		start := enginetest.New(t, engine.Setup{Rules: engine.Rules{Mode: engine.Arcade, Apples: 5, Snakes: snakes}, Map: m})
		game := start.Clone()
		played := enginetest.Play(game, enginetest.Wander(1), 2000)
		// One run is a whole game, so that no allocation is lost in an average.
		allocations := testing.AllocsPerRun(enginetest.AllocationRuns, func() {
			game.CopyFrom(start)
			for _, turns := range played {
				game.WouldCrash(0, turns)
				for _, e := range game.Step(turns) {
					met[e.Kind] = true
				}
			}
		})
		if allocations != 0 {
			t.Errorf("%d snakes: %v allocations", snakes, allocations)
		}
	}
	for kind := engine.AteApple; kind <= engine.TierHardened; kind++ {
		if !met[kind] {
			t.Errorf("no step had an event of kind %d", kind)
		}
	}
}

func grown(b *testing.B, length int) *engine.Game {
	b.Helper()
	setup := enginetest.Open(engine.MaxSide, engine.MaxSide, 1)
	setup.Rules.Apples = 5
	game := enginetest.New(b, setup)
	enginetest.Grow(b, game, length)
	return game
}

// BenchmarkStep replays the same stretch of play, meals included, so that the
// length stays near its mark. Rewinding is counted in the time.
func BenchmarkStep(b *testing.B) {
	for _, length := range []int{10, 100, 1000, 9000} {
		b.Run(fmt.Sprintf("length=%d", length), func(b *testing.B) {
			start := grown(b, length)
			game := start.Clone()
			played := enginetest.Play(game, enginetest.Cycle, 4096)
			b.ReportAllocs()
			for n := len(played); b.Loop(); n++ {
				if n == len(played) {
					game.CopyFrom(start)
					n = 0
				}
				game.Step(played[n])
			}
		})
	}
}

func BenchmarkCopyFrom(b *testing.B) {
	source := grown(b, 100)
	game := source.Clone()
	b.ReportAllocs()
	for b.Loop() {
		game.CopyFrom(source)
	}
}
