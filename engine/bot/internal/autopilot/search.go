package autopilot

import (
	"math"

	"github.com/snake/snake/engine/bot/internal/rng"
)

// The budget for one apple. A trial takes time in proportion to the board's area.
const (
	trialCells = 144_000
	minTrials  = 48
	maxTrials  = 160
)

const (
	// One trial in freshShare starts afresh; the rest vary the best so far.
	freshShare = 4
	// trialsPerDeadline fresh trials share a deadline.
	trialsPerDeadline = 4
	// maxDelay is how much later than need be a deadline may fall.
	maxDelay = 32
)

// search finds a cheap route by trial and error.
type search struct {
	walk          walk
	appleDistance appleDistance
	routeCost     routeCost
	rng           rng.RNG
	// soonest is the least number of steps to an apple.
	soonest int32

	best     route
	bestCost int
	// bestNext holds the cell to which the best route goes on from each cell.
	bestNext []cell
}

// offBest marks a cell that is not on the best route.
const offBest cell = -1

func newSearch(p *position) *search {
	area := len(p.junctions)
	s := &search{
		walk:          walk{from: p, timetable: newTimetable(area)},
		appleDistance: newAppleDistance(area),
		routeCost:     routeCost{arrivalTimes: newArrivalTimes(p.junctions)},
		rng:           rng.New(0),
		bestNext:      make([]cell, area),
	}
	for i := range s.bestNext {
		s.bestNext[i] = offBest
	}
	return s
}

// run returns a route from the position, valid until the next run.
func (s *search) run() route {
	p := s.walk.from
	s.routeCost.spread(p.body, p.opens, 0)
	s.soonest = s.routeCost.soonest(p.apples)

	// Any trial may fail, so the first route is a slow one that cannot.
	s.bestCost = math.MaxInt
	for s.walk.restart(); !s.walk.arrived(); {
		s.walk.take(s.walk.leastRecent(s.walk.junction()))
	}
	s.consider()

	trials := min(max(trialCells/len(p.junctions), minTrials), maxTrials)
	fresh := trials / freshShare
	for n := range fresh {
		if n%trialsPerDeadline == 0 {
			s.appleDistance.measure(p, s.soonest+int32(s.rng.Below(1+min(n*trialsPerDeadline, maxDelay))))
		}
		s.tryAfresh()
	}
	for range trials - fresh {
		s.tryVariation()
	}
	return s.best
}

// consider keeps the finished walk unless it is worse than the best. Taking
// one of equal cost gives later variations something new to start from.
func (s *search) consider() {
	cost := s.routeCost.of(&s.walk)
	if cost > s.bestCost {
		return
	}
	for _, at := range s.best {
		s.bestNext[at] = offBest
	}
	s.best, s.bestCost = append(s.best[:0], s.walk.route...), cost
	for n, next := range s.best[1:] {
		s.bestNext[s.best[n]] = next
	}
}
