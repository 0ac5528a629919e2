package maps

import (
	"math"
	"slices"

	"github.com/snake/snake/engine"
)

// What counts against a seat, in cells of distance from its ideal place.
const (
	wrongHeadingCost = 3
	// shortRunCost is for each cell by which the clear run ahead is short of wantedRun.
	shortRunCost = 2
	wantedRun    = 6
	// crowdingCost is for each cell by which another head is nearer than wantedGap.
	crowdingCost = 2
	wantedGap    = 5
	headOnCost   = 12
)

// circleInPairs seats each snake opposite another, so that on a symmetric map
// neither has the better of it.
func (f *floor) circleInPairs(r *region, snakes int) []seat {
	if snakes%2 != 0 {
		return nil
	}
	var seats []seat
	for n := range snakes / 2 {
		s, ok := f.nearest(r, f.ideal(n, snakes), seats, func(s *seat) (int, bool) {
			partner, ok := f.seatAt(f.opposite(s.Start))
			ok = ok && partner.region == r && !partner.overlaps(s) && vacant(&partner, seats)
			return pairCost(s, &partner), ok
		})
		if !ok {
			return nil
		}
		partner, _ := f.seatAt(f.opposite(s.Start))
		seats = append(seats, s, partner)
	}
	return seats
}

func (f *floor) circleSingly(r *region, snakes int) []seat {
	var seats []seat
	for n := range snakes {
		s, ok := f.nearest(r, f.ideal(n, snakes), seats, func(*seat) (int, bool) { return 0, true })
		if !ok {
			return nil
		}
		seats = append(seats, s)
	}
	return seats
}

// ideal spaces the snakes evenly round a rectangle, heading clockwise, from
// the middle of its left side. A lone snake belongs in the centre.
func (f *floor) ideal(n, snakes int) engine.Start {
	if snakes == 1 {
		return engine.OpenMap(f.size).Starts[0]
	}
	left, top := f.size.Width/6, f.size.Height/6
	width, height := f.size.Width-1-2*left, f.size.Height-1-2*top
	// Each side is 2*snakes units long, which makes all the places whole numbers.
	units := 2 * snakes
	place := 8*n + snakes
	if snakes > 4 {
		// Two snakes to a side must straddle its middle, or one would be in a corner.
		place -= snakes / 2
	}
	along := place % units
	var start engine.Start
	if place/units%2 == 0 {
		start = engine.Start{Head: engine.Cell{X: left, Y: top + height - height*along/units}, Heading: engine.Up}
	} else {
		start = engine.Start{Head: engine.Cell{X: left + width*along/units, Y: top}, Heading: engine.Right}
	}
	if place/units%4 >= 2 {
		return f.opposite(start)
	}
	return start
}

// opposite returns a start's image after half a turn of the board.
func (f *floor) opposite(start engine.Start) engine.Start {
	head := engine.Cell{X: f.size.Width - 1 - start.Head.X, Y: f.size.Height - 1 - start.Head.Y}
	return engine.Start{Head: head, Heading: start.Heading.Opposite()}
}

// nearest finds the vacant seat that costs least. extraCost may add to a seat's
// cost, or refuse it.
func (f *floor) nearest(r *region, ideal engine.Start, seats []seat, extraCost func(*seat) (int, bool)) (seat, bool) {
	var best, s seat
	bestCost := math.MaxInt
	consider := func(head engine.Cell) {
		if !f.size.Contains(head) || f.regionOf[f.size.Index(head)] != r {
			return
		}
		for _, heading := range engine.Directions() {
			cost := distance(head, ideal.Head)
			if heading != ideal.Heading {
				cost += wrongHeadingCost
			}
			if cost >= bestCost {
				continue
			}
			var ok bool
			if s, ok = f.seatAt(engine.Start{Head: head, Heading: heading}); !ok || !vacant(&s, seats) {
				continue
			}
			extra, ok := extraCost(&s)
			if cost += extra + f.placeCost(&s, seats); ok && cost < bestCost {
				best, bestCost = s, cost
			}
		}
	}
	// Working outwards from the ideal place ends the search early on most maps.
	near, far := r.span(ideal.Head)
	for reach := near; reach <= far && reach < bestCost; reach++ {
		for dy := -reach; dy <= reach; dy++ {
			dx := reach - max(dy, -dy)
			consider(engine.Cell{X: ideal.Head.X - dx, Y: ideal.Head.Y + dy})
			if dx > 0 {
				consider(engine.Cell{X: ideal.Head.X + dx, Y: ideal.Head.Y + dy})
			}
		}
	}
	return best, best.region != nil
}

// span returns how far the region's nearest and farthest cells are from c.
func (r *region) span(c engine.Cell) (near, far int) {
	near = math.MaxInt
	for _, cell := range r.cells {
		near, far = min(near, distance(cell, c)), max(far, distance(cell, c))
	}
	return near, far
}

func (f *floor) placeCost(s *seat, seats []seat) int {
	run := 0
	for at, ok := f.move(s.Head, s.Heading); ok && run < wantedRun; at, ok = f.move(at, s.Heading) {
		run++
	}
	cost := (wantedRun - run) * shortRunCost
	for n := range seats {
		cost += pairCost(s, &seats[n])
	}
	return cost
}

// pairCost is the cost of two snakes starting close together, or face to face.
func pairCost(a, b *seat) int {
	apart := distance(a.Head, b.Head)
	cost := max(0, wantedGap-apart) * crowdingCost
	dx, dy := a.Heading.Delta()
	if b.Heading == a.Heading.Opposite() && b.Head == (engine.Cell{X: a.Head.X + dx*apart, Y: a.Head.Y + dy*apart}) {
		cost += headOnCost
	}
	return cost
}

func vacant(s *seat, seats []seat) bool {
	return !slices.ContainsFunc(seats, func(other seat) bool { return other.overlaps(s) })
}

func (f *floor) packColumns(r *region, snakes int) []seat {
	return f.pack(r, snakes, engine.Up, engine.Right)
}

func (f *floor) packRows(r *region, snakes int) []seat {
	return f.pack(r, snakes, engine.Right, engine.Up)
}

// pack is the last resort on a cramped map: side by side, wasting no room.
func (f *floor) pack(r *region, snakes int, headings ...engine.Direction) []seat {
	var seats []seat
	for _, heading := range headings {
		for _, head := range r.cells {
			if s, ok := f.seatAt(engine.Start{Head: head, Heading: heading}); ok && vacant(&s, seats) {
				if seats = append(seats, s); len(seats) == snakes {
					return seats
				}
			}
		}
	}
	return nil
}
