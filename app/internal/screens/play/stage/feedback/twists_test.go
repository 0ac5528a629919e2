package feedback_test

import (
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/screens/play/stage/feedback"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/sounds"
)

func TestTwistsSoundAsThemselves(t *testing.T) {
	for _, c := range []struct {
		twist  engine.Twist
		hungry bool
		event  engine.Event
		want   []sounds.Effect
	}{
		{engine.Pickups, false, engine.Event{Kind: engine.Took, Item: engine.GemItem}, []sounds.Effect{sounds.Gem}},
		{engine.Pickups, false, engine.Event{Kind: engine.Appeared, Item: engine.GemItem}, []sounds.Effect{sounds.StarAppears}},
		{engine.Bricks, false, engine.Event{Kind: engine.Appeared, Item: engine.BrickItem}, []sounds.Effect{sounds.Brick}},
		{engine.Statues, false, engine.Event{Kind: engine.AteApple}, []sounds.Effect{sounds.Stone}},
		{engine.Hunger, true, engine.Event{Kind: engine.Shrank}, []sounds.Effect{sounds.Hunger}},
		{engine.Hunger, false, engine.Event{Kind: engine.Shrank}, nil}, // by scissors, which have their own sound
	} {
		setup := enginetest.Open(10, 10, 1)
		setup.Rules.Edges, setup.Rules.Twists = engine.Wrap, engine.TwistsOf(c.twist)
		game := enginetest.New(t, setup)
		game.Step(engine.Turns{})
		for c.hungry && game.Status(0).Meter > 0 && game.Tick() < 1000 {
			game.Step(engine.Turns{})
		}
		heard := new(listener)
		frame := match.Frame{Phase: match.Running, Game: game, Span: time.Second, Events: []engine.Event{c.event}}
		feedback.New(heard, heard).React(match.Change{Frame: frame, Was: frame}, feedback.Audience{Followed: firstSnake})
		if !slices.Equal(heard.effects, c.want) {
			t.Errorf("%v, %+v: heard %v, want %v", c.twist, c.event, heard.effects, c.want)
		}
	}
}
