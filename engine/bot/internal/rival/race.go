package rival

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

// raceBudget is the most cells that one race takes in.
const raceBudget = 900

// move is a snake's next step.
type move struct {
	snake int
	to    cell
}

// rank prepares races for snake me: the longest go first, and me behind its
// equals, since a tie would kill it.
func (m *mind) rank(me int) {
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

// need is the room in which snake n can be expected to live.
func (m *mind) need(n int) int { return min(m.snakes[n].length+2, raceBudget/engine.MaxSnakes) }

// cramp is the percentage of its need that snake n lacks in so many cells.
func (m *mind) cramp(n, cells int) int { return 100 * max(0, m.need(n)-cells) / m.need(n) }

// peril is 0 for a move that is plainly safe. It is 100 for one that another
// snake may make fatal at once, and up to 200 more for a dead end.
func (m *mind) peril(me int, to cell) int {
	peril := 2 * m.cramp(me, m.room(to, m.need(me)))
	if m.contested(me, to) {
		peril += 100
	}
	return peril
}
