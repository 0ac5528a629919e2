package rival

import "github.com/snake/snake/engine"

// The parts of a move's peril.
const (
	// contestPeril is for a move that another snake may make fatal at once.
	contestPeril = 100
	// crampPeril is for each percent of its need that a snake would lack.
	crampPeril = 2
)

// room counts the cells, up to limit, that a snake could reach by way of to
// if no other snake were in the race.
func (m *mind) room(to cell, limit int) int {
	m.flood.reset(&m.view)
	m.flood.enter(0, to)
	m.flood.spread(&m.view, limit)
	return min(m.flood.held[0], limit)
}

// need is the room in which snake n can be expected to live.
func (m *mind) need(n int) int { return min(m.snakes[n].length+2, raceBudget/engine.MaxSnakes) }

// cramp is the percentage of its need that snake n lacks in so many cells.
func (m *mind) cramp(n, cells int) int { return 100 * max(0, m.need(n)-cells) / m.need(n) }

// peril is 0 for a move that is plainly safe.
func (m *mind) peril(me int, to cell) int {
	peril := crampPeril * m.cramp(me, m.room(to, m.need(me)))
	if m.contested(me, to) {
		peril += contestPeril
	}
	return peril
}
