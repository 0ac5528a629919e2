package room

import (
	"slices"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// readyTimeout is how long a stranger is given to get ready.
	readyTimeout = 30 * time.Second
	// lastCall is the wait for those who have had that long already.
	lastCall = 3 * time.Second
)

// handle carries out a member's request, or says why not.
func (r *room) handle(m *member, message wire.Message) *wire.Refusal {
	r.active = time.Now()
	switch message := message.(type) {
	case *wire.Turn:
		return r.steer(m, message)
	case *wire.Ready:
		return r.setReady(m, message.Ready)
	case *wire.Sit:
		return r.sit(m, message.Seated)
	case *wire.SetRivals:
		return r.setRivals(m, message.Rivals)
	case *wire.SetRounds:
		return r.setRounds(m, message.ToWin)
	case *wire.MixTeams:
		return r.mixTeams(m)
	case *wire.Profile:
		r.setProfile(m, message)
		return nil
	default:
		return wire.Refuse(wire.Unreadable)
	}
}

func (r *room) setReady(m *member, ready bool) *wire.Refusal {
	switch {
	case m.spectator:
		return wire.Refuse(wire.NotSeated)
	case m.ready == ready, r.isPlaying(m):
		// The match may have begun while the message was on its way.
		return nil
	}
	m.ready, m.since = ready, time.Now()
	r.changed()
	return nil
}

func (r *room) sit(m *member, seated bool) *wire.Refusal {
	switch {
	case seated != m.spectator:
		return nil
	case r.isPlaying(m):
		return wire.Refuse(wire.MatchUnderWay)
	case seated && !r.hasSeat():
		return wire.Refuse(wire.NoSeat)
	case !seated && !r.hasSpectatorPlace():
		return wire.Refuse(wire.NoSpectatorPlace)
	}
	m.spectator, m.ready, m.since = !seated, false, time.Now()
	r.changed()
	return nil
}

func (r *room) mayChoose(m *member) *wire.Refusal {
	switch {
	case m != r.host:
		return wire.Refuse(wire.NotHost)
	case r.state.InMatch():
		return wire.Refuse(wire.MatchUnderWay)
	}
	return nil
}

func (r *room) setRivals(m *member, rivals wire.Rivals) *wire.Refusal {
	if refused := r.mayChoose(m); refused != nil {
		return refused
	}
	r.rivals, r.state, r.match = rivals, wire.Gathering, nil
	r.changed()
	return nil
}

func (r *room) setRounds(m *member, toWin int) *wire.Refusal {
	if refused := r.mayChoose(m); refused != nil {
		return refused
	}
	r.toWin, r.state, r.match = toWin, wire.Gathering, nil
	r.changed()
	return nil
}

// mixTeams moves the second player to the end. Snakes go in the order of
// r.people, so in time the first is paired with everybody.
func (r *room) mixTeams(m *member) *wire.Refusal {
	if refused := r.mayChoose(m); refused != nil {
		return refused
	}
	if seated := r.seated(); len(seated) > 1 {
		r.people = append(slices.DeleteFunc(r.people, func(other *member) bool { return other == seated[1] }), seated[1])
	}
	r.state, r.match = wire.Gathering, nil
	r.changed()
	return nil
}

func (r *room) setBoard(m *member, b *board) *wire.Refusal {
	if refused := r.mayChoose(m); refused != nil {
		return refused
	}
	if b.seats() < len(r.seated()) {
		return wire.Refuse(wire.TooFewSeats)
	}
	if refused := r.checkMembers(b); refused != nil {
		return refused
	}
	r.board, r.state, r.match, r.active = b, wire.Gathering, nil, time.Now()
	// Nobody has agreed to the new rules yet.
	r.clearReady()
	r.broadcast(b.encoded)
	r.changed()
	return nil
}

func (r *room) clearReady() {
	for _, m := range r.people {
		m.ready, m.since = false, time.Now()
	}
}

// changed follows any change to the lobby. It finds a host if there is none,
// starts a match if it can, and tells everybody.
func (r *room) changed() {
	if r.host == nil {
		r.host = r.nextHost()
	}
	ready := r.readyPeople()
	if r.public && len(ready) > 0 {
		r.hub.gatherSoon()
	}
	if !r.state.InMatch() {
		switch enough := len(ready) > 0 && len(ready)+r.rivalCount(len(ready)) >= minSnakes; {
		case enough && len(ready) == len(r.seated()):
			r.startMatch()
			return
		case !enough:
			r.next.stop()
		case r.public && !r.next.pending():
			r.set(&r.next, r.timeToGetReady(), r.startMatch)
		}
	}
	r.broadcastLobby()
}

// timeToGetReady is what is left to whoever has had the least.
func (r *room) timeToGetReady() time.Duration {
	left := lastCall
	for _, m := range r.seated() {
		if !m.ready {
			left = max(left, readyTimeout-time.Since(m.since))
		}
	}
	return left
}

// nextHost prefers someone who is connected, then seated, then here the longest.
func (r *room) nextHost() *member {
	for _, candidates := range [][]*member{r.seated(), r.people} {
		if n := slices.IndexFunc(candidates, func(m *member) bool { return m.conn != nil }); n >= 0 {
			return candidates[n]
		}
	}
	return nil
}

// readyPeople leaves out those who are away: a match waits for them to return or lose their places.
func (r *room) readyPeople() []*member {
	return slices.DeleteFunc(r.seated(), func(m *member) bool { return !m.ready || m.conn == nil })
}

// rivalCount is how many rivals play beside so many people.
func (r *room) rivalCount(people int) int { return min(r.rivals.Count, r.board.seats()-people) }
