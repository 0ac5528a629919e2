package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// gatherEvery is how often ready players of different public rooms are brought together.
	gatherEvery = time.Second
	// stayTime lets a player's own room get ready before they are moved out of it.
	stayTime = 2 * time.Second
)

// publicRoom is what quick match saw of a room a moment ago.
type publicRoom struct {
	*room
	ready, people int
	vacant        bool
	// invited is set if somebody who is ready came by the link, and so must not be moved.
	invited bool
}

// publicRooms lists the likeliest to start a match first. It needs h.matching.
func (h *Hub) publicRooms() (rooms []publicRoom) {
	for _, r := range h.allRooms() {
		if r.public {
			r.locked(func() {
				ready := r.readyPeople()
				invited := slices.ContainsFunc(ready, func(m *member) bool { return !m.quick })
				rooms = append(rooms, publicRoom{r, len(ready), len(r.people), r.isVacant(), invited})
			})
		}
	}
	slices.SortFunc(rooms, func(a, b publicRoom) int {
		return cmp.Or(cmp.Compare(b.ready, a.ready), cmp.Compare(b.people, a.people), a.epoch.Compare(b.epoch))
	})
	return rooms
}

// isVacant reports whether a newcomer could play in the next match, without waiting for one to end.
func (r *room) isVacant() bool { return !r.state.InMatch() && r.hasSeat() }

// admitToAny prefers a room where somebody is ready.
func (h *Hub) admitToAny(c *connection, hello *wire.Hello) *wire.Refusal {
	// Two who ask at once must not each be given a room of their own.
	h.matching.Lock()
	defer h.matching.Unlock()
	for _, r := range h.publicRooms() {
		joined := false
		r.locked(func() { joined = r.isVacant() && r.board.playableIn(c.versions) && r.join(c, hello) == nil })
		if joined {
			return nil
		}
	}
	hello.Rules, hello.Rivals = wire.DefaultRules(), wire.DefaultRivals
	return h.admitToNew(c, hello, true)
}

// gatherSoon is called when somebody waits in a public room.
func (h *Hub) gatherSoon() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.gathering == nil && h.closing.Err() == nil {
		h.gathering = time.AfterFunc(gatherEvery, h.gather)
	}
}

// gather moves the ready players of all public rooms into one, for as long as that has seats.
func (h *Hub) gather() {
	h.matching.Lock()
	defer h.matching.Unlock()
	h.mu.Lock()
	h.gathering = nil
	h.mu.Unlock()

	waiting := slices.DeleteFunc(h.publicRooms(), func(r publicRoom) bool { return r.ready == 0 })
	if len(waiting) > 0 {
		h.gatherSoon()
	}
	for len(waiting) > 1 {
		var to *room
		rooms := len(waiting)
		if n := meetingPlace(waiting); n >= 0 {
			to = waiting[n].room
			waiting = slices.Delete(waiting, n, n+1)
		}
		// Those left behind need a newer game for that room, or it has filled or started.
		left := waiting[:0]
		for _, from := range waiting {
			var stay bool
			if to, stay = h.moveReady(from.room, to); stay {
				left = append(left, from)
			}
		}
		if len(left) == rooms {
			return
		}
		waiting = left
	}
}

// meetingPlace returns the room that the others should move to, or -1 if none can take them.
func meetingPlace(rooms []publicRoom) int {
	if n := slices.IndexFunc(rooms, func(r publicRoom) bool { return r.vacant && r.invited }); n >= 0 {
		return n
	}
	return slices.IndexFunc(rooms, func(r publicRoom) bool { return r.vacant })
}

// moveReady moves those who may be moved into a room, which it opens if there
// is none yet. It reports whether anybody who is ready stays behind.
func (h *Hub) moveReady(from, to *room) (_ *room, stay bool) {
	from.locked(func() {
		for _, m := range from.readyPeople() {
			if !m.quick || time.Since(m.since) < stayTime {
				continue
			}
			if to == nil {
				if to, _ = h.open(m.conn.address, wire.DefaultRules(), wire.DefaultRivals, true); to == nil {
					break
				}
			}
			to.locked(func() { to.take(m, from) })
		}
		stay = len(from.readyPeople()) > 0
	})
	return to, stay
}

// take moves a member here from another room, on the same connection. Only the
// holder of the hub's matching lock may hold two rooms' locks.
func (r *room) take(m *member, from *room) {
	c := m.conn
	if !r.isVacant() || !r.board.playableIn(c.versions) {
		// Its ready players would otherwise wait for the idlers, apart from this one.
		if !r.state.InMatch() && r.next.pending() {
			r.startMatch()
		}
		return
	}
	// A client takes a round with a known ID for one that it has seen.
	r.lastRound = max(r.lastRound, from.lastRound)
	moved := &member{name: m.typed, look: m.look, quick: true, ready: true, since: m.since}
	from.leave(m)
	r.enter(moved, c)
}
