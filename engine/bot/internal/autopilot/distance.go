package autopilot

import "math"

// appleDistance holds each cell's distance from an apple, along the streets.
type appleDistance struct {
	distances []int32
	queue     []cell
}

// unreachable is the distance of a cell from which no apple can be reached in time.
const unreachable = math.MaxInt32

func newAppleDistance(area int) appleDistance {
	return appleDistance{make([]int32, area), make([]cell, 0, area)}
}

// measure follows back the ways that arrive on the deadline. They pass through the
// body wherever it will have gone, so a later deadline opens up other ways.
func (a *appleDistance) measure(p *position, deadline int32) {
	for i := range a.distances {
		a.distances[i] = unreachable
	}
	queue := a.queue[:0]
	for _, apple := range p.apples {
		a.distances[apple] = 0
		queue = append(queue, apple)
	}
	for n := 0; n < len(queue); n++ {
		distance := a.distances[queue[n]] + 1
		for _, from := range p.junctions[queue[n]].from {
			if a.distances[from] == unreachable && p.opens[from] <= max(deadline-distance, 0) {
				a.distances[from] = distance
				queue = append(queue, from)
			}
		}
	}
}
