package room

import (
	"crypto/subtle"
	"slices"

	"github.com/snake/snake/internal/online/wire"
)

// maxAbsent is how many people a room remembers after their places have gone.
const maxAbsent = 16

// drop keeps the place and the ready mark of a member whose connection has gone.
func (r *room) drop(m *member) {
	m.conn = nil
	r.log.Info("dropped", "member", m.id)
	r.keepPlace(m)
	r.match.forgetTurns(m)
	r.changed()
	r.suspendIfEmpty()
}

func (r *room) keepPlace(m *member) {
	r.set(&m.grace, wire.Grace, func() {
		// Friends wait for a phone that sleeps. A game of protocol 1 has given up by now.
		if !r.public && r.isPlaying(m) && m.versions.Extended() {
			r.keepPlace(m)
			return
		}
		m.ready = false
		r.absent = append(r.absent[max(len(r.absent)-maxAbsent+1, 0):], m)
		if r.remove(m); len(r.people) == 0 {
			// The room waits, since a phone drops out while its owner sends the link to friends.
			r.startEmptyTimer()
		}
	})
}

// rejoin lets the holder of a token back in as who they were, if the room
// remembers them and has a place.
func (r *room) rejoin(c *connection, token wire.Token) bool {
	holdsToken := func(m *member) bool { return subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 }
	if n := slices.IndexFunc(r.absent, holdsToken); n >= 0 && r.readmit(r.absent[n]) {
		r.absent = slices.Delete(r.absent, n, n+1)
	}
	n := slices.IndexFunc(r.people, holdsToken)
	if n < 0 {
		return false
	}
	m := r.people[n]
	if m.conn != nil {
		m.conn.closeWith(wire.Refuse(wire.JoinedElsewhere))
	}
	m.grace.stop()
	r.log.Info("rejoined", "member", m.id)
	r.connect(m, c)
	return true
}

// readmit finds a place for somebody who was away too long to keep theirs, and
// gives them their snake if its match is still on.
func (r *room) readmit(m *member) bool {
	if m.spectator = m.spectator || !r.hasSeat(); m.spectator && !r.hasSpectatorPlace() {
		return false
	}
	m.name = r.uniqueName(m.typed, m)
	r.people = append(r.people, m)
	if r.state.InMatch() && !m.spectator {
		if snake := slices.Index(r.match.people, m); snake != wire.None {
			r.match.seats[snake] = seat{person: m}
		}
	}
	return true
}
