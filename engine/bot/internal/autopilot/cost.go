package autopilot

// The parts of a route's cost.
const (
	stepCost = 16
	// layoutCost is for each step from the route's end to the average free
	// cell. It exceeds stepCost because a bad layout outlasts the next apple.
	layoutCost = 32
	// exposureCost is for a piece of body with a free cell beside its way. It
	// falls from the head to nothing at the tail, which will soon be gone.
	exposureCost = 16
	// bendCost keeps the largest boards well within the limit on turns.
	bendCost = 2
)

// routeCost works out the cost of a finished walk: its own steps, and those
// likely to be needed later because of where it leaves the body.
type routeCost struct {
	arrivalTimes
	trail []cell // the body, then the route
}

func (c *routeCost) of(w *walk) int {
	steps := w.route.steps()
	cost := stepCost*steps + bendCost*w.route.bends()
	c.trail = append(append(c.trail[:0], w.from.body...), w.route[1:]...)
	// The tail stays where it is on the step that eats.
	moved := int32(steps - 1)
	body := c.trail[moved:]
	free := len(c.junctions) - len(body)
	if free == 0 {
		return cost
	}
	// The product can pass 31 bits on the largest boards.
	cost += int(layoutCost * int64(c.spread(body, w.opens, moved)) / int64(free))
	return cost + exposureCost*c.exposure(body, w.opens, moved)/len(body)
}

// exposure sums the distances from the tail of the segments that border free cells.
// It is least when the snake hugs itself and the edge.
func (c *routeCost) exposure(body []cell, opens []int32, now int32) (total int) {
	for n, at := range body {
		if to := c.junctions[at].to; min(opens[to[round]], opens[to[across]]) <= now {
			total += n
		}
	}
	return total
}

// bends counts changes of direction, and crossings of a wrapping edge with them.
func (r route) bends() (count int) {
	for n := 2; n < len(r); n++ {
		if r[n]-r[n-1] != r[n-1]-r[n-2] {
			count++
		}
	}
	return count
}
