package room

import (
	"slices"

	"github.com/snake/snake/internal/online/wire"
)

// suspendIfEmpty stops a match that nobody is connected to, so that an
// abandoned room costs no CPU while it keeps its members' places.
func (r *room) suspendIfEmpty() {
	connected := slices.ContainsFunc(r.people, func(m *member) bool { return m.conn != nil })
	if r.state.InMatch() && !connected && !r.suspended {
		r.suspended = true
		r.startEmptyTimer()
		r.next.stop()
	}
}

// resume goes on with a suspended match, unless it has ended meanwhile.
func (r *room) resume() {
	if !r.suspended {
		return
	}
	r.suspended = false
	switch r.state {
	case wire.Playing:
		pace := &r.match.round.Pace
		pace.Next = max(pace.Next, r.clock()+pace.Span)
		r.prepareStep()
	case wire.Resting:
		r.set(&r.next, restTime, r.startRound)
	}
}
