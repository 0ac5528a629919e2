package rival

import (
	"iter"
	"slices"

	"github.com/snake/snake/engine"
)

// moves yields the ways in which snake n can go without hitting a wall or a body.
func (v *view) moves(n int) iter.Seq2[engine.Direction, cell] {
	return func(yield func(engine.Direction, cell) bool) {
		s := &v.snakes[n]
		for i, d := range engine.Directions() {
			to := v.exits[s.head][i]
			if s.alive && d != s.heading.Opposite() && v.opens[to] <= 1 && !yield(d, to) {
				return
			}
		}
	}
}

// contested reports whether snake me could die on entering to: a snake at
// least as long may get there too, or its tail may stay there as it eats. It
// keeps from its mate in the same way, whichever of them would die.
func (v *view) contested(me int, to cell) bool { return v.contestedBesides(me, nobody, to) }

// contestedBesides leaves one snake out.
func (v *view) contestedBesides(me, ignored int, to cell) bool {
	for n, other := range v.snakes {
		if n == me || n == ignored {
			continue
		}
		for _, next := range v.moves(n) {
			if next == to && (other.length >= v.snakes[me].length || v.mates(me, n)) || to == other.tail && v.isApple(next) {
				return true
			}
		}
	}
	return false
}

func (v *view) mates(a, b int) bool { return v.snakes[a].team == v.snakes[b].team }

func (v *view) isApple(at cell) bool { return slices.Contains(v.food[:v.apples], at) }

// gridDistance is the number of steps between two cells on an empty board.
func (v *view) gridDistance(from, to cell) int {
	a, b := v.size.Cell(int(from)), v.size.Cell(int(to))
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	if v.wraps {
		dx, dy = min(dx, v.size.Width-dx), min(dy, v.size.Height-dy)
	}
	return dx + dy
}
