package room

import (
	"slices"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

// readyTimeout is how long strangers who are ready wait for those who are not.
const readyTimeout = 30 * time.Second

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
	default:
		return wire.Refuse(wire.Unreadable)
	}
}

func (r *room) setReady(m *member, ready bool) *wire.Refusal {
	switch {
	case m.spectator:
		return wire.Refuse(wire.NotSeated)
	case m.ready == ready, r.state.InMatch() && r.match.snakeOf(m) != wire.None:
		// The match may have begun while the message was on its way.
		return nil
	}
	m.ready = ready
	r.changed()
	return nil
}

func (r *room) sit(m *member, seated bool) *wire.Refusal {
	switch {
	case seated != m.spectator:
		return nil
	case r.state.InMatch() && r.match.snakeOf(m) != wire.None:
		return wire.Refuse(wire.MatchUnderWay)
	case seated && !r.hasSeat():
		return wire.Refuse(wire.NoSeat)
	case !seated && !r.hasSpectatorPlace():
		return wire.Refuse(wire.NoSpectatorPlace)
	}
	m.spectator, m.ready = !seated, false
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
		m.ready = false
	}
}

// changed follows any change to the lobby. It finds a host if there is none,
// starts a match if it can, and tells everybody.
func (r *room) changed() {
	if r.host == nil {
		r.host = r.nextHost()
	}
	if !r.state.InMatch() {
		ready := r.readyPeople()
		switch enough := len(ready) > 0 && len(ready)+r.rivalCount(len(ready)) >= minSnakes; {
		case enough && len(ready) == len(r.seated()):
			r.startMatch()
			return
		case !enough:
			r.next.stop()
		case r.public && !r.next.pending():
			r.set(&r.next, readyTimeout, r.startMatch)
		}
	}
	r.broadcastLobby()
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

func (r *room) readyPeople() []*member {
	return slices.DeleteFunc(r.seated(), func(m *member) bool { return !m.ready })
}

// rivalCount is how many rivals play beside so many people.
func (r *room) rivalCount(people int) int { return min(r.rivals.Count, r.board.seats()-people) }
