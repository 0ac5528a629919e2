package match

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// startWith starts a game that is under way at once.
func startWith(t *testing.T, setup engine.Setup, bots [engine.MaxSnakes]bot.Bot) (*Local, *screen) {
	t.Helper()
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	s := new(screen)
	local := Start(Config{Recorder: recorder, Bots: bots, Opening: Running}, s.mailbox())
	t.Cleanup(local.Close)
	return local, s
}

func TestAFlipDropsOlderTurnsAndHoldsNewerOnes(t *testing.T) {
	setup := enginetest.Open(9, 9, 0)
	setup.Rules.Twists = engine.TwistsOf(engine.Flip)
	for ; ; setup.Seed++ {
		game := enginetest.New(t, setup)
		if game.Step(engine.Turns{right}); game.Snake(0).Apples == 1 {
			break
		}
	}
	synctest.Test(t, func(t *testing.T) {
		local, s := startWith(t, setup, [engine.MaxSnakes]bot.Bot{})
		local.Steer(0, right)
		local.Steer(0, up)
		local.Steer(0, right)
		time.Sleep(normalStep)
		flipped := s.last().Game
		want(t, "heading after the flip", flipped.Snake(0).Heading, down)
		local.Steer(0, left)
		time.Sleep(time.Duration(flipped.Status(0).Held+1) * normalStep)
		want(t, "heading once turns count again", s.last().Game.Snake(0).Heading, left)
	})
}

func TestAZenSnakeAtAWallKeepsThePace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := enginetest.Open(9, 9, 1)
		setup.Rules.Twists = engine.TwistsOf(engine.Zen)
		_, s := startWith(t, setup, [engine.MaxSnakes]bot.Bot{})
		time.Sleep(20 * normalStep)
		want(t, "steps", s.last().Game.Tick(), 20)
	})
}

func TestAFeastKeepsItsPaceWhileThePersonIsAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		setup := enginetest.Open(20, 20, 1)
		setup.Rules.Snakes, setup.Rules.Match = 2, engine.Feast
		var err error
		if setup.Map, err = maps.Generate(maps.Open, setup.Map.Size, 2); err != nil {
			t.Fatal(err)
		}
		_, s := startWith(t, setup, [engine.MaxSnakes]bot.Bot{1: bot.NewRival(0, 1)})
		time.Sleep(engine.FeastMillis*time.Millisecond - time.Second)
		want(t, "phase a second before the end", s.last().Phase, Running)
		time.Sleep(2 * time.Second)
		want(t, "phase after it", s.last().Phase, Over)
	})
}
