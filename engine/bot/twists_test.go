package bot_test

import (
	"errors"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

// soloSteps ends a game that a rival could go on with for ever.
const soloSteps = 5000

// meanApples is what Sharp eats alone on 20x20, over games on consecutive seeds.
func meanApples(tb testing.TB, twist engine.Twist, games, steps int) float64 {
	tb.Helper()
	apples := 0
	for seed := range uint64(games) {
		setup := enginetest.Open(20, 20, seed+1)
		setup.Rules.Twists = engine.TwistsOf(twist)
		game := enginetest.New(tb, setup)
		enginetest.Play(game, drive(bot.NewRival(bot.Sharp, seed)), steps)
		apples += game.Snake(0).Apples
	}
	return float64(apples) / float64(games)
}

func BenchmarkSharpWithTwist(b *testing.B) {
	for _, twist := range engine.AllTwists() {
		b.Run(twist.String(), func(b *testing.B) {
			var apples float64
			for b.Loop() {
				apples = meanApples(b, twist, 100, soloSteps)
			}
			b.ReportMetric(apples, "apples")
		})
	}
}

func TestSharpEatsUnderEveryTwist(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		if apples := meanApples(t, twist, 3, 600); apples < 12 {
			t.Errorf("under %v it ate a mean of %.1f apples", twist, apples)
		}
	}
}

func TestRivalsKeepOffWhatHarmsThem(t *testing.T) {
	for _, strength := range []bot.Strength{bot.Sharp, bot.Ruthless} {
		setup := enginetest.Open(20, 20, 1)
		setup.Rules.Apples, setup.Rules.Twists = 3, engine.TwistsOf(engine.Poison, engine.Mines, engine.Shields)
		game, rival := enginetest.New(t, setup), bot.NewRival(strength, 1)
		for game.Snake(0).Apples < 15 && game.Tick() < soloSteps {
			game.Step(engine.Turns{rival.Turn(game, 0)})
			if game.Over() || game.Status(0).Poisoned > 0 {
				t.Fatalf("at step %d, %v is %+v, %+v", game.Tick(), strength, game.Snake(0), game.Status(0))
			}
		}
		if game.Snake(0).Apples < 15 {
			t.Errorf("%v ate only %d apples", strength, game.Snake(0).Apples)
		}
	}
}

func TestRivalsPlayAFeastToItsEndAndComeBack(t *testing.T) {
	setup := arena(t, maps.Open, 14, 6)
	setup.Rules.Match, setup.Rules.Twists = engine.Feast, engine.TwistsOf(engine.Keys, engine.Warp)
	game, rivals, comebacks := enginetest.New(t, setup), crowd(6, 1), 0
	for !game.Over() {
		for _, event := range game.Step(rivals(game)) {
			if event.Kind == engine.CameBack {
				comebacks++
			}
		}
	}
	for n := range 6 {
		if game.Snake(n).Score == 0 || comebacks == 0 {
			t.Errorf("snake %d ended as %+v, after %d comebacks in all", n, game.Snake(n), comebacks)
		}
	}
}

func TestTheAutopilotRefusesTwistsButTakesTenApples(t *testing.T) {
	setup := enginetest.Open(8, 8, 1)
	setup.Rules.Apples = 10
	game := enginetest.New(t, setup)
	if enginetest.Play(game, drive(autopilot(t, setup)), soloSteps); game.Snake(0).Cause != engine.Won {
		t.Errorf("with ten apples it ended as %+v", game.Snake(0))
	}
	setup.Rules.Twists = engine.TwistsOf(engine.Dark)
	if _, err := bot.NewAutopilot(setup); !errors.Is(err, bot.ErrUnsuitable) {
		t.Errorf("with a twist, the error is %v", err)
	}
}
