package fill

import "math"

// guide holds each cell's distance from an apple, along the streets.
type guide struct {
	distances []int32
	queue     []cell
}

// astray is the distance of a cell from which no apple can be reached in time.
const astray = math.MaxInt32

func newGuide(area int) guide { return guide{make([]int32, area), make([]cell, 0, area)} }

// aim measures the ways that arrive on the deadline. They pass through the
// body wherever it will have gone, so a later deadline opens up other ways.
func (g *guide) aim(p *position, deadline int32) {
	for i := range g.distances {
		g.distances[i] = astray
	}
	queue := g.queue[:0]
	for _, apple := range p.apples {
		g.distances[apple] = 0
		queue = append(queue, apple)
	}
	for n := 0; n < len(queue); n++ {
		distance := g.distances[queue[n]] + 1
		for _, from := range p.streets[queue[n]].from {
			if g.distances[from] == astray && p.opens[from] <= max(deadline-distance, 0) {
				g.distances[from] = distance
				queue = append(queue, from)
			}
		}
	}
}
