package rival

import (
	"cmp"
	"slices"
)

// raceBudget is the most cells that one race takes in.
const raceBudget = 900

// move is a snake's next step.
type move struct {
	snake int
	to    cell
}

// orderSnakes prepares races for snake me: the longest go first, and me behind its
// equals, since a tie would kill it.
func (b *base) orderSnakes(me int) {
	b.order = b.order[:0]
	for n, s := range b.snakes {
		if s.alive && n != me {
			b.order = append(b.order, n)
		}
	}
	b.order = append(b.order, me)
	slices.SortStableFunc(b.order, func(i, j int) int { return cmp.Compare(b.snakes[j].length, b.snakes[i].length) })
}

// race shares out the cells by who can get there first. A snake with no move
// given sets off in every direction.
func (b *base) race(given ...move) {
	b.flood.reset(&b.view)
	for _, n := range b.order {
		if i := slices.IndexFunc(given, func(g move) bool { return g.snake == n }); i >= 0 {
			b.flood.enter(n, given[i].to)
			continue
		}
		for _, to := range b.moves(n) {
			b.flood.enter(n, to)
		}
	}
	b.flood.spread(&b.view, raceBudget)
}
