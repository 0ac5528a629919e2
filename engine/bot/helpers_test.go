package bot_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

var strengths = []bot.Strength{bot.Gentle, bot.Sharp, bot.Ruthless}

// arena returns the default rules on a square built-in map.
func arena(tb testing.TB, name maps.Name, side, snakes int) engine.Setup {
	tb.Helper()
	m, err := maps.Generate(name, engine.Size{Width: side, Height: side}, snakes)
	if err != nil {
		tb.Fatal(err)
	}
	rules := engine.DefaultRules()
	rules.Snakes = snakes
	return engine.Setup{Rules: rules, Map: m}
}

// drive gives each snake to a bot, in order.
func drive(bots ...bot.Bot) enginetest.Driver {
	return func(game *engine.Game) (turns engine.Turns) {
		for n, b := range bots {
			turns[n] = b.Turn(game, n)
		}
		return turns
	}
}

// duels counts the wins of a strength against the next weaker. Each seed, from
// setup.Seed+1 up, is played once from each side.
func duels(tb testing.TB, setup engine.Setup, strength bot.Strength, games int) (wins, steps int) {
	tb.Helper()
	for n := range games {
		side := n % 2
		if side == 0 {
			setup.Seed++
		}
		var bots [2]bot.Bot
		bots[side], bots[1-side] = bot.NewRival(strength, setup.Seed), bot.NewRival(strength-1, ^setup.Seed)
		game := enginetest.New(tb, setup)
		enginetest.Play(game, drive(bots[:]...), engine.MaxSteps)
		steps += game.Tick()
		if winner, ok := game.Winner(); ok && winner == side {
			wins++
		}
	}
	return wins, steps
}
