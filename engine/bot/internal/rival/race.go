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

// lineUp prepares races for snake me: the longest go first, and me behind its
// equals, since a tie would kill it.
func (m *mind) lineUp(me int) {
	m.order = m.order[:0]
	for n, s := range m.snakes {
		if s.alive && n != me {
			m.order = append(m.order, n)
		}
	}
	m.order = append(m.order, me)
	slices.SortStableFunc(m.order, func(a, b int) int { return cmp.Compare(m.snakes[b].length, m.snakes[a].length) })
}

// race shares out the cells by who can get there first. A snake with no move
// given sets off in every direction.
func (m *mind) race(given ...move) {
	m.flood.reset(&m.view)
	for _, n := range m.order {
		if i := slices.IndexFunc(given, func(g move) bool { return g.snake == n }); i >= 0 {
			m.flood.enter(n, given[i].to)
			continue
		}
		for _, to := range m.moves(n) {
			m.flood.enter(n, to)
		}
	}
	m.flood.spread(&m.view, raceBudget)
}
