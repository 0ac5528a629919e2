package rival

import "github.com/snake/snake/engine"

// sharpTolerance is the least danger that turns Sharp from its food.
const sharpTolerance = 25

// Sharp takes the shortest way to food that leaves it room for its body. It
// looks after itself, and never goes for another snake.
type Sharp struct{ base }

// NewSharp returns the middle rival.
func NewSharp(seed uint64) *Sharp { return &Sharp{newBase(seed, carefulDepth)} }

// Turn returns the next direction of snake me.
func (s *Sharp) Turn(game *engine.Game, me int) engine.Direction {
	s.update(game, me)
	s.orderSnakes(me)
	head := s.snakes[me].head
	s.foodDistance.measure(&s.view, s.food, head)
	return s.choose(game, me, func(to cell) int {
		s.race(move{me, to})
		// Being hemmed in depends on what the others do, so it counts for less.
		hemmedIn := s.shortfall(me, s.flood.held[me])
		danger := hemmedIn/3 + 2*s.danger(me, to)
		return safetyFirst(-danger/sharpTolerance, s.foodDistance.detour(&s.view, head, to))
	})
}
