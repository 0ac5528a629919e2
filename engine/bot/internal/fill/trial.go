package fill

const (
	// A trial puts up with a split that heals soon after the meal. How soon is
	// its grace, in steps, which it draws from this range.
	minGrace    = 40
	graceSpread = 200
	// whimOdds is how rarely a trial ignores the guide.
	whimOdds = 24
	// daringOdds is how rarely a variation begins with a split that lasts.
	daringOdds = 4
	// breakOdds is how rarely a variation ignores the best route after leaving it.
	breakOdds = 4
)

func (s *search) tryAfresh() {
	s.walk.restart()
	s.finish(false)
}

// tryVariation follows the best route to a random fork and takes the other way.
func (s *search) tryVariation() {
	w := &s.walk
	w.restart()
	keep := s.dice.Below(s.best.steps())
	for n, next := range s.best[1:] {
		if n >= keep && w.atFork() {
			other := w.junction().wayTo(next).other()
			if w.splitUntil(other) <= s.soonest+graceSpread || s.dice.OneIn(daringOdds) {
				w.take(other)
				s.finish(!s.dice.OneIn(breakOdds))
				return
			}
		}
		w.enter(next)
	}
}

// finish walks on to an apple, unless the steps alone come to cost too much.
func (s *search) finish(byHabit bool) {
	w := &s.walk
	grace := int32(minGrace + s.dice.Below(graceSpread))
	for limit := s.bestCost / stepCost; !w.arrived(); {
		if w.route.steps() >= limit {
			return
		}
		by := w.stalest(w.junction())
		if w.atFork() {
			by = s.choose(grace, byHabit)
		}
		w.take(by)
	}
	s.consider()
}

// choose picks a way at a fork. Refusing to split the free cells is what makes
// the snake fill a pocket before it passes the mouth.
func (s *search) choose(grace int32, byHabit bool) way {
	w := &s.walk
	j := w.junction()
	roundLeft, acrossLeft := s.guide.distances[j.to[round]], s.guide.distances[j.to[across]]
	roundSplit, acrossSplit := w.splitUntil(round), w.splitUntil(across)
	switch habit := s.habits[w.head()]; {
	case max(roundSplit, acrossSplit) > max(s.soonest, w.nextStep())+grace:
		return lesser(roundSplit, acrossSplit)
	case byHabit && habit != noHabit:
		return j.wayTo(habit)
	case roundLeft == acrossLeft || s.dice.OneIn(whimOdds):
		return way(s.dice.Below(len(j.to)))
	default:
		return lesser(roundLeft, acrossLeft)
	}
}

// lesser returns the way with the lower figure, or round for a tie.
func lesser(byRound, byAcross int32) way {
	if byAcross < byRound {
		return across
	}
	return round
}
