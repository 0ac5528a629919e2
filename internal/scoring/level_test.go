package scoring_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/scoring"
)

func TestALevelNeverCountsWhateverItsFileClaims(t *testing.T) {
	setup := enginetest.Open(8, 8, 1)
	setup.Goal = engine.Goal{Kind: engine.Collect, Apples: []engine.Cell{{X: 4, Y: 3}}}
	for _, kind := range []replay.Kind{replay.Level, replay.Ranked, replay.Daily} {
		recorder, err := replay.Record(setup, replay.Meta{Kind: kind})
		if err != nil {
			t.Fatal(err)
		}
		recorder.Step(engine.Turns{})
		if r := recorder.Replay(); r.Score(0) != 1 || !r.Ended() || scoring.TakesPlace(r) || scoring.Counted(r, recorder.Game()) {
			t.Errorf("a finished level counts as a %v game", kind)
		}
	}
}
