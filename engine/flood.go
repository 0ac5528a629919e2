package engine

import "iter"

// flood is the scratch space of a breadth-first search, kept so that a step
// need not allocate.
type flood struct {
	seen  bitset
	queue []index
}

func newFlood(size Size) flood {
	return flood{seen: newBitset(size.Area()), queue: make([]index, 0, size.Area())}
}

// spread yields the cells connected to the sources, nearest first, each with
// its distance. It goes round walls, the first tiers and any closed cells, and
// ignores snakes.
func (f *flood) spread(l *layout, tiers int, closed bitset, sources []index) iter.Seq2[index, int] {
	return func(yield func(index, int) bool) {
		// Counting walls as seen leaves one test for each neighbour.
		copy(f.seen, l.walls[tiers])
		for w, word := range closed {
			f.seen[w] |= word
		}
		f.queue = f.queue[:0]
		for _, source := range sources {
			f.reach(source)
		}
		distance, ringEnd := 0, len(f.queue)
		for n := 0; n < len(f.queue); n++ { //nolint:intrange // The queue grows on the way.
			if n == ringEnd {
				distance, ringEnd = distance+1, len(f.queue)
			}
			if !yield(f.queue[n], distance) {
				return
			}
			for _, next := range &l.exits[f.queue[n]] {
				if next != nowhere && !f.seen.has(next) {
					f.reach(next)
				}
			}
		}
	}
}

func (f *flood) reach(i index) {
	f.seen.add(i)
	f.queue = append(f.queue, i)
}
