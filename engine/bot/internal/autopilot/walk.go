package autopilot

// walk is a route in the making, with the timetable that it leaves behind.
type walk struct {
	from  *position
	route route
	timetable
}

func (w *walk) restart() {
	w.route = append(w.route[:0], w.from.head())
	copy(w.opens, w.from.opens)
	copy(w.clears, w.from.clears)
}

func (w *walk) head() cell { return w.route[len(w.route)-1] }

func (w *walk) junction() *junction { return &w.from.junctions[w.head()] }

func (w *walk) arrived() bool { return w.from.isApple[w.head()] }

// nextStep is the number of the step about to be taken.
func (w *walk) nextStep() int32 { return int32(len(w.route)) }

func (w *walk) enter(to cell) {
	w.occupy(to, &w.from.junctions[to], w.nextStep()+int32(len(w.from.body)))
	w.route = append(w.route, to)
}

func (w *walk) take(by way) { w.enter(w.junction().to[by]) }

// atFork reports whether the head has a choice.
func (w *walk) atFork() bool {
	to := w.junction().to
	return to[round] != to[across] && max(w.opens[to[round]], w.opens[to[across]]) <= w.nextStep()
}

// splitUntil returns the step up to which a way would keep the free cells in
// two pieces. The body is one unbroken line, so when the head comes to a pivot
// that the body already touches, it closes a ring.
func (w *walk) splitUntil(by way) int32 {
	return w.clears[w.from.junctions[w.junction().to[by]].pivots[by.other()]]
}
