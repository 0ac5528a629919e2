package rival

// scent is the way to food, round walls and bodies. Spreading it visits each
// cell once at most.
type scent struct {
	// distances counts from 1 at the food; 0 is where the scent has not reached.
	distances []int16
	queue     []cell
}

// faint is how much further than the best move a scent tells moves apart.
const faint = 3

// spread lays the scent of food until it has gone a little past head.
func (s *scent) spread(v *view, food []cell, head cell) {
	if len(s.distances) != len(v.opens) {
		s.distances, s.queue = make([]int16, len(v.opens)), make([]cell, 0, len(v.opens))
	}
	clear(s.distances)
	s.queue = append(s.queue[:0], food...)
	for _, at := range food {
		s.distances[at] = 1
	}
	limit := int16(never)
	for n := 0; n < len(s.queue) && s.distances[s.queue[n]] < limit; n++ {
		distance := s.distances[s.queue[n]]
		for _, next := range v.exits[s.queue[n]] {
			if next == head {
				limit = min(limit, distance+faint)
			}
			if s.distances[next] == 0 && v.opens[next] <= 1 {
				s.distances[next] = distance + 1
				s.queue = append(s.queue, next)
			}
		}
	}
}

// detour returns how many steps longer, up to faint, the way to food is
// through to than through the best cell beside head.
func (s *scent) detour(v *view, head, to cell) int {
	if s.distances[to] == 0 {
		return faint
	}
	best := s.distances[to]
	for _, next := range v.exits[head] {
		if d := s.distances[next]; d != 0 {
			best = min(best, d)
		}
	}
	return min(int(s.distances[to]-best), faint)
}
