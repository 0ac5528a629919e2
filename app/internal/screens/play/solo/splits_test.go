package solo_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/stopwatch"
)

// nearSplit returns a game whose next step, straight on, eats its 25th apple, and the time of that.
func nearSplit(p *apptest.Player, steer func(*engine.Game) engine.Turns) (*replay.Recorder, time.Duration) {
	for seed := uint64(1); ; seed++ {
		setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 20, Height: 20}), Seed: seed}
		setup.Rules.Edges = engine.Wrap
		recorder, err := replay.Record(setup, replay.Meta{ID: uuid.New(), StartedUnix: time.Now().Unix()})
		if err != nil {
			p.T.Fatal(err)
		}
		for game := recorder.Game(); !game.Over() && game.Snake(0).Apples < 25; recorder.Step(steer(game)) {
			next := game.Clone()
			if next.Step(engine.Turns{}); next.Snake(0).Apples == 25 {
				return recorder, time.Duration(next.ElapsedMillis()) * time.Millisecond
			}
		}
	}
}

// biteItself turns right at every step.
func biteItself(p *apptest.Player) {
	right := map[string]input.Key{"up": "Right", "right": "Down", "down": "Left", "left": "Up"}
	games, steps := len(p.Logged("over")), 0
	p.Until("a crash", func() bool {
		if taken := len(p.Logged("step")); taken > steps {
			steps = taken
			p.Hurry(right[p.Last("step").Dir])
		}
		return len(p.Logged("over")) > games
	})
}

func TestASplitShowsItsTimeAndTheGapToTheBest(t *testing.T) {
	sharp := func() func(*engine.Game) engine.Turns {
		rival := bot.NewRival(bot.Sharp, 1)
		return func(game *engine.Game) engine.Turns { return engine.Turns{rival.Turn(game, 0)} }
	}
	apptest.Run(t, "", func(p *apptest.Player) {
		var best time.Duration
		for _, run := range []struct {
			steer func(*engine.Game) engine.Turns
			gap   string
		}{{enginetest.Cycle, ""}, {sharp(), "ahead of"}, {enginetest.Cycle, "behind"}, {sharp(), "level"}} {
			game, at := nearSplit(p, run.steer)
			p.Profile.Save(game.Replay())
			p.Relaunch("")
			p.Tap("Continue", "Resume")
			title := "25 apples in " + stopwatch.Tenths(at)
			p.Await(title)
			switch gap := (at.Truncate(stopwatch.Tenth) - best.Truncate(stopwatch.Tenth)).Abs(); run.gap {
			case "":
				apptest.Want(p, "a gap without a best", p.Sees("your best"), false)
			case "level":
				p.MustSee("Level with your best")
			default:
				for _, size := range apptest.WindowSizes[:4] {
					p.Resize(size.Width, size.Height)
					p.MustSee(title, stopwatch.Seconds(gap)+" s "+run.gap+" your best")
					p.CheckBoardIsClear("a split")
				}
			}
			if best == 0 || at < best {
				best = at
			}
			biteItself(p)
			p.App.Pass(2 * time.Second)
			p.MustSee("Play again", title)
			if run.gap == "ahead of" {
				for _, size := range apptest.WindowSizes[:4] {
					p.Resize(size.Width, size.Height)
					p.MustSee(" s ahead")
					p.CheckFit("a result with a split")
				}
			}
		}
	})
}
