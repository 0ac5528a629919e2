package engine_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestASplitIsTheTimeOfTheStepThatPassesIt(t *testing.T) {
	for side, splits := range map[int]int{6: 2, 12: 4} {
		game, err := engine.New(enginetest.Open(side, side, 1))
		if err != nil {
			t.Fatal(err)
		}
		want := map[engine.Split]int64{}
		for !game.Over() {
			game.Step(enginetest.Cycle(game))
			for _, split := range engine.AllSplits() {
				passed := game.Over()
				if split != engine.SplitFull {
					passed = game.Snake(0).Apples >= split.Apples()
				}
				if passed && want[split] == 0 {
					want[split] = game.ElapsedMillis()
				}
				if got := game.Clone().SplitMillis(split); got != want[split] {
					t.Fatalf("split %d at step %d is %d, want %d", split, game.Tick(), got, want[split])
				}
			}
		}
		if len(want) != splits {
			t.Errorf("a board of side %d passed %v, want %d splits", side, want, splits)
		}
	}
}
