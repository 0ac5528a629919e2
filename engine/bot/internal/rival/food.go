package rival

// foodDistance holds each cell's distance from food, round walls and bodies.
// Measuring visits each cell once at most.
type foodDistance struct {
	// distances counts from 1 at the food; 0 is a cell that was not reached.
	distances []int16
	queue     []cell
}

// maxDetour is the longest detour that is told apart from longer ones.
const maxDetour = 3

// measure works outwards from the food, until a little past head.
func (f *foodDistance) measure(v *view, food []cell, head cell) {
	if len(f.distances) != len(v.opens) {
		f.distances, f.queue = make([]int16, len(v.opens)), make([]cell, 0, len(v.opens))
	}
	clear(f.distances)
	f.queue = append(f.queue[:0], food...)
	for _, at := range food {
		f.distances[at] = 1
	}
	limit := int16(never)
	for n := 0; n < len(f.queue) && f.distances[f.queue[n]] < limit; n++ {
		distance := f.distances[f.queue[n]]
		for i, next := range v.exits[f.queue[n]] {
			if v.shunned[f.queue[n]].has(opposite(i)) {
				continue
			}
			if next == head {
				limit = min(limit, distance+maxDetour)
			}
			if f.distances[next] == 0 && v.opens[next] <= 1 {
				f.distances[next] = distance + 1
				f.queue = append(f.queue, next)
			}
		}
	}
}

// detour returns how many steps longer, up to maxDetour, the way to food is
// through to than through the best cell beside head.
func (f *foodDistance) detour(v *view, head, to cell) int {
	if f.distances[to] == 0 {
		return maxDetour
	}
	best := f.distances[to]
	for i, next := range v.exits[head] {
		if d := f.distances[next]; d != 0 && !v.shunned[next].has(i) {
			best = min(best, d)
		}
	}
	return min(int(f.distances[to]-best), maxDetour)
}
