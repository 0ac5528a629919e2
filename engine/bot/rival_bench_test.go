package bot_test

import (
	"fmt"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

// BenchmarkRivalWins reports the share of 200 games that each strength wins
// against the next weaker. A draw is no win.
func BenchmarkRivalWins(b *testing.B) {
	const games = 200
	for _, strength := range []bot.Strength{bot.Sharp, bot.Ruthless} {
		b.Run(fmt.Sprintf("%v_against_%v", strength, strength-1), func(b *testing.B) {
			setup := arena(b, maps.Open, 20, 2)
			var wins int
			for b.Loop() {
				wins, _ = duels(b, setup, strength, games)
			}
			b.ReportMetric(100*float64(wins)/games, "%won")
		})
	}
}

// BenchmarkRivalTurn times one turn of one rival among eight.
func BenchmarkRivalTurn(b *testing.B) {
	for _, side := range []int{20, engine.MaxSide} {
		for _, strength := range bot.Strengths() {
			b.Run(fmt.Sprintf("%v/%dx%d", strength, side, side), func(b *testing.B) {
				setup := arena(b, maps.Open, side, engine.MaxSnakes)
				game, rival := enginetest.New(b, setup), bot.NewRival(strength, 1)
				game.Step(engine.Turns{rival.Turn(game, 0)})
				b.ReportAllocs()
				for b.Loop() {
					rival.Turn(game, 0)
				}
			})
		}
	}
}
