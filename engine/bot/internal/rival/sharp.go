package rival

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/dice"
)

// sharpSight is the largest dead end, in cells, that Sharp notices.
const sharpSight = 200

// Sharp takes the shortest way to food that leaves it room for its body. It
// shuns the heads that could kill it, but does not ask where they are going.
type Sharp struct {
	mind
	scent scent
}

// NewSharp returns the middle rival.
func NewSharp(seed uint64) *Sharp { return &Sharp{mind: mind{dice: dice.New(seed)}} }

// Turn returns the next direction of snake me.
func (s *Sharp) Turn(game *engine.Game, me int) engine.Direction {
	s.look(game)
	head := s.snakes[me].head
	s.scent.spread(&s.view, s.food, head)
	need := min(2*s.snakes[me].length, sharpSight)
	return s.choose(me, func(to cell) int {
		safety := 2 * s.room(to, need)
		if s.contested(me, to) {
			safety -= need
		}
		return safety*(faint+1) - s.scent.detour(&s.view, head, to)
	})
}
