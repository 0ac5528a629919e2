package room

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

// BenchmarkNewBoard shows what a change of rules can cost on the largest board.
func BenchmarkNewBoard(b *testing.B) {
	for name, wallsInTen := range map[string]int{"open": 0, "rough": 4, "cramped": 7} {
		b.Run(name, func(b *testing.B) {
			rules, random := wire.Rules{Rules: engine.Rules{Apples: 1}, Width: engine.MaxSide, Height: engine.MaxSide}, rand.New(rand.NewPCG(1, 1))
			for cell := range wire.Cell(rules.Width * rules.Height) {
				if random.IntN(10) < wallsInTen {
					rules.Walls = append(rules.Walls, cell)
				}
			}
			for b.Loop() {
				_, _ = newBoard(rules) // A refusal is the slowest case.
			}
		})
	}
}
