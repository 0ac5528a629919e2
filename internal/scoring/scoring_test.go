package scoring_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/scoring"
)

func eat(r *replay.Recorder) {
	for r.Game().Snake(0).Score == 0 {
		r.Step(enginetest.Cycle(r.Game()))
	}
}

func eatAndQuit(r *replay.Recorder) {
	eat(r)
	r.Quit()
}

func crash(r *replay.Recorder) {
	for !r.Game().Over() {
		r.Step(engine.Turns{})
	}
}

func TestWhichGamesCount(t *testing.T) {
	for name, c := range map[string]struct {
		kind            replay.Kind
		snakes          int
		play            func(*replay.Recorder)
		want            scoring.Exclusion
		ranked, counted bool
	}{
		"quit with points":     {replay.Ranked, 1, eatAndQuit, scoring.NotExcluded, true, true},
		"daily":                {replay.Daily, 1, eatAndQuit, scoring.NotExcluded, true, true},
		"saved with points":    {replay.Ranked, 1, eat, scoring.NotExcluded, true, false},
		"crashed with nothing": {replay.Ranked, 1, crash, scoring.NoPoints, true, true},
		"quit with nothing":    {replay.Ranked, 1, (*replay.Recorder).Quit, scoring.NoPoints, true, false},
		"two snakes":           {replay.Ranked, 2, crash, scoring.NotSolo, false, false},
		"versus":               {replay.Versus, 2, crash, scoring.UnrankedKind, false, false},
		"seeded":               {replay.Seeded, 1, eatAndQuit, scoring.UnrankedKind, false, false},
		"ghost":                {replay.Ghost, 1, eatAndQuit, scoring.UnrankedKind, false, false},
		"autopilot":            {replay.Autopilot, 1, eatAndQuit, scoring.UnrankedKind, false, false},
		"test play":            {replay.TestPlay, 1, eatAndQuit, scoring.UnrankedKind, false, false},
	} {
		t.Run(name, func(t *testing.T) {
			setup := enginetest.Open(12, 12, 1)
			setup.Rules.Snakes = c.snakes
			var err error
			if setup.Map, err = maps.Seat(setup.Map, engine.Solid, c.snakes); err != nil {
				t.Fatal(err)
			}
			recorder, err := replay.Record(setup, replay.Meta{Kind: c.kind})
			if err != nil {
				t.Fatal(err)
			}
			c.play(recorder)
			game := recorder.Replay()
			if got := scoring.ExclusionOf(game); got != c.want || scoring.TakesPlace(game) != (c.want == scoring.NotExcluded) {
				t.Errorf("the exclusion is %d, not %d", got, c.want)
			}
			if ranked, counted := scoring.Ranked(c.kind, setup.Rules), scoring.Counted(game, recorder.Game()); ranked != c.ranked || counted != c.counted {
				t.Errorf("ranked is %v, and counted %v", ranked, counted)
			}
		})
	}
}

func TestZenAndALoneFeastCountButAreNotRanked(t *testing.T) {
	for _, change := range []func(*engine.Rules){
		func(r *engine.Rules) { r.Twists = engine.TwistsOf(engine.Zen, engine.Dark) },
		func(r *engine.Rules) { r.Match = engine.Feast },
	} {
		setup := enginetest.Open(12, 12, 1)
		change(&setup.Rules)
		recorder, err := replay.Record(setup, replay.Meta{})
		if err != nil {
			t.Fatal(err)
		}
		eatAndQuit(recorder)
		game := recorder.Replay()
		if got := scoring.ExclusionOf(game); got != scoring.UnrankedRules || scoring.Ranked(replay.Ranked, setup.Rules) || !scoring.Counted(game, recorder.Game()) {
			t.Errorf("%+v has the exclusion %d, or is ranked, or does not count", setup.Rules, got)
		}
	}
}
