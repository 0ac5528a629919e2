package fill

import (
	"math"

	"github.com/snake/snake/engine/bot/internal/dice"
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
	// trialsPerAim fresh trials share a deadline.
	trialsPerAim = 4
	// maxDelay is how much later than need be a deadline may fall.
	maxDelay = 32
)

// search finds a cheap route by trial and error.
type search struct {
	walk      walk
	guide     guide
	appraiser appraiser
	dice      dice.Dice
	// soonest is the least number of steps to an apple.
	soonest int32

	best     route
	bestCost int
	// habits holds the cell to which the best route goes on from each cell.
	habits []cell
}

// noHabit marks a cell that is not on the best route.
const noHabit cell = -1

func newSearch(p *position) *search {
	area := len(p.streets)
	s := &search{
		walk:      walk{from: p, timetable: newTimetable(area)},
		guide:     newGuide(area),
		appraiser: appraiser{survey: newSurvey(p.streets)},
		dice:      dice.New(0),
		habits:    make([]cell, area),
	}
	for i := range s.habits {
		s.habits[i] = noHabit
	}
	return s
}

// run returns a route from the position, valid until the next run.
func (s *search) run() route {
	p := s.walk.from
	s.appraiser.spread(p.body, p.opens, 0)
	s.soonest = s.appraiser.soonest(p.apples)

	// Any trial may fail, so the first route is a slow one that cannot.
	s.bestCost = math.MaxInt
	for s.walk.restart(); !s.walk.arrived(); {
		s.walk.take(s.walk.stalest(s.walk.junction()))
	}
	s.consider()

	trials := min(max(trialCells/len(p.streets), minTrials), maxTrials)
	fresh := trials / freshShare
	for n := range fresh {
		if n%trialsPerAim == 0 {
			s.guide.aim(p, s.soonest+int32(s.dice.Below(1+min(n*trialsPerAim, maxDelay))))
		}
		s.tryAfresh()
	}
	for range trials - fresh {
		s.tryVariation()
	}
	return s.best
}

// consider keeps the finished walk unless it is worse than the best. Taking
// equals lets the search drift along a plateau.
func (s *search) consider() {
	cost := s.appraiser.cost(&s.walk)
	if cost > s.bestCost {
		return
	}
	for _, at := range s.best {
		s.habits[at] = noHabit
	}
	s.best, s.bestCost = append(s.best[:0], s.walk.route...), cost
	for n, next := range s.best[1:] {
		s.habits[s.best[n]] = next
	}
}
