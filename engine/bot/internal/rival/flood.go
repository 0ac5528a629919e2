package rival

import "github.com/snake/snake/engine"

// flood is a breadth-first race between snakes for the cells of a view. It
// passes through a body where the tail will have gone by then.
type flood struct {
	claims []claim
	queue  []cell
	// held counts the cells that each snake got to first.
	held [engine.MaxSnakes]int
}

// claim says who gets to a cell first, and on which step; 0 if nobody does.
type claim struct {
	step  int16
	snake uint8
}

// reset empties the flood, at a cost in proportion to its last spread.
func (f *flood) reset(v *view) {
	for _, at := range f.queue {
		f.claims[at] = claim{}
	}
	if len(f.claims) != len(v.opens) {
		f.claims, f.queue = make([]claim, len(v.opens)), make([]cell, 0, len(v.opens))
	}
	f.queue = f.queue[:0]
	clear(f.held[:])
}

// enter starts snake n on a cell that it can reach in one step. Those entered
// earlier win ties, all through the race.
func (f *flood) enter(n int, at cell) {
	if f.claims[at].step == 0 {
		f.take(at, claim{1, uint8(n)})
	}
}

func (f *flood) take(at cell, c claim) {
	f.claims[at] = c
	f.held[c.snake]++
	f.queue = append(f.queue, at)
}

// spread runs the race until budget cells are claimed, or no more can be.
func (f *flood) spread(v *view, budget int) {
	for n := 0; n < len(f.queue) && len(f.queue) < budget; n++ {
		c := f.claims[f.queue[n]]
		c.step++
		for _, next := range v.exits[f.queue[n]] {
			if f.claims[next].step == 0 && v.opens[next] <= c.step {
				f.take(next, c)
			}
		}
	}
}
