package rival

import "github.com/snake/snake/engine"

// The parts of a move's danger.
const (
	// contestDanger is for a move that another snake may make fatal at once.
	contestDanger = 100
	// shortfallDanger is for each percent of the room needed that a snake would lack.
	shortfallDanger = 2
)

// room counts the cells, up to limit, that a snake could reach by way of to
// if no other snake were in the race.
func (b *base) room(to cell, limit int) int {
	b.flood.reset(&b.view)
	b.flood.enter(0, to)
	b.flood.spread(&b.view, limit)
	return min(b.flood.held[0], limit)
}

// roomNeeded is the room in which snake n can be expected to live.
func (b *base) roomNeeded(n int) int { return min(b.snakes[n].length+2, raceBudget/engine.MaxSnakes) }

// shortfall is the percentage of the room needed that snake n lacks in so many cells.
func (b *base) shortfall(n, cells int) int {
	return 100 * max(0, b.roomNeeded(n)-cells) / b.roomNeeded(n)
}

// danger is 0 for a move that is plainly safe.
func (b *base) danger(me int, to cell) int {
	danger := shortfallDanger * b.shortfall(me, b.room(to, b.roomNeeded(me)))
	if b.contested(me, to) {
		danger += contestDanger
	}
	return danger
}
