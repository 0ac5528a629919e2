package autopilot

const (
	// A trial may split the free cells if they join again soon after the apple.
	// How soon is its tolerance, in steps, which it draws from this range.
	minTolerance    = 40
	toleranceSpread = 200
	// randomTurnOdds is how rarely a trial ignores the distance to the apple.
	randomTurnOdds = 24
	// lastingSplitOdds is how rarely a variation begins with a split that lasts.
	lastingSplitOdds = 4
	// leaveBestOdds is how rarely a variation ignores the best route after leaving it.
	leaveBestOdds = 4
)

func (s *search) tryAfresh() {
	s.walk.restart()
	s.finish(false)
}

// tryVariation follows the best route to a random fork and takes the other way.
func (s *search) tryVariation() {
	w := &s.walk
	w.restart()
	keep := s.rng.Below(s.best.steps())
	for n, next := range s.best[1:] {
		if n >= keep && w.atFork() {
			other := w.junction().wayTo(next).other()
			if w.splitUntil(other) <= s.soonest+toleranceSpread || s.rng.OneIn(lastingSplitOdds) {
				w.take(other)
				s.finish(!s.rng.OneIn(leaveBestOdds))
				return
			}
		}
		w.enter(next)
	}
}

// finish walks on to an apple, unless the steps alone come to cost too much.
func (s *search) finish(followBest bool) {
	w := &s.walk
	tolerance := int32(minTolerance + s.rng.Below(toleranceSpread))
	for limit := s.bestCost / stepCost; !w.arrived(); {
		if w.route.steps() >= limit {
			return
		}
		by := w.leastRecent(w.junction())
		if w.atFork() {
			by = s.choose(tolerance, followBest)
		}
		w.take(by)
	}
	s.consider()
}

// choose picks a way at a fork. Refusing to split the free cells is what makes
// the snake fill a pocket before it passes the mouth.
func (s *search) choose(tolerance int32, followBest bool) way {
	w := &s.walk
	j := w.junction()
	roundLeft, acrossLeft := s.appleDistance.distances[j.to[round]], s.appleDistance.distances[j.to[across]]
	roundSplit, acrossSplit := w.splitUntil(round), w.splitUntil(across)
	switch next := s.bestNext[w.head()]; {
	case max(roundSplit, acrossSplit) > max(s.soonest, w.nextStep())+tolerance:
		return cheaper(roundSplit, acrossSplit)
	case followBest && next != offBest:
		return j.wayTo(next)
	case roundLeft == acrossLeft || s.rng.OneIn(randomTurnOdds):
		return way(s.rng.Below(len(j.to)))
	default:
		return cheaper(roundLeft, acrossLeft)
	}
}

// cheaper returns the way with the lower figure, or round for a tie.
func cheaper(byRound, byAcross int32) way {
	if byAcross < byRound {
		return across
	}
	return round
}
