package room

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/wire"
)

// member is a person in a room.
type member struct {
	id               wire.MemberID
	name             string
	token            wire.Token
	ready, spectator bool
	// versions are those of their latest connection.
	versions wire.Versions
	// conn is nil while they are away, and the grace timer then runs.
	conn  *connection
	grace roomTimer
}

func (m *member) send(data []byte) {
	if m.conn != nil {
		m.conn.send(data)
	}
}

// notify sends a refusal that leaves the connection open.
func (m *member) notify(denial *wire.Refusal) { m.send(wire.Encode(denial.For(m.versions))) }

// join seats a newcomer, or lets them watch if every seat is taken.
func (r *room) join(c *connection, hello *wire.Hello) *wire.Refusal {
	if !r.board.playableIn(c.versions) {
		return r.turnAway(wire.CleanName(hello.Name))
	}
	spectator := hello.Spectator || !r.hasSeat()
	if spectator && !r.hasSpectatorPlace() {
		return wire.Refuse(wire.NoPlace)
	}
	r.lastID++
	m := &member{id: r.lastID, name: r.uniqueName(wire.CleanName(hello.Name)), token: wire.Token(rand.Text()), spectator: spectator}
	r.people = append(r.people, m)
	r.active = time.Now()
	r.empty.stop()
	r.log.Info("joined", "member", m.id, "name", m.name, "spectator", spectator)
	r.connect(m, c)
	return nil
}

// rejoin gives a place back to the holder of its token, if it is still kept.
func (r *room) rejoin(c *connection, token wire.Token) bool {
	for _, m := range r.people {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			if m.conn != nil {
				m.conn.closeWith(wire.Refuse(wire.JoinedElsewhere))
			}
			m.grace.stop()
			r.log.Info("rejoined", "member", m.id)
			r.connect(m, c)
			return true
		}
	}
	return false
}

func (r *room) connect(m *member, c *connection) {
	m.conn, c.room, c.member = c, r, m
	if m.versions = c.versions; m.versions != wire.FirstVersions {
		m.send(wire.Encode(&wire.Agreement{Versions: m.versions}))
	}
	welcome := wire.Welcome{Code: r.code, Public: r.public, You: m.id, Token: m.token, Clock: r.clock()}
	if base := r.hub.config.PublicURL; base != "" {
		welcome.Link = r.code.Link(base)
	}
	m.send(wire.Encode(&welcome))
	m.send(r.board.encoded)
	r.changed()
	r.resume()
	r.match.forgetTurns(m)
	// Someone who was playing when the match ended has yet to see how.
	if r.state.InMatch() || r.match.snakeOf(m) != wire.None {
		r.match.sendRound(m)
	}
}

// drop keeps the place of a member whose connection has gone.
func (r *room) drop(m *member) {
	m.conn, m.ready = nil, false
	r.log.Info("dropped", "member", m.id)
	r.set(&m.grace, wire.Grace, func() {
		if r.remove(m); len(r.people) == 0 {
			// The room waits, since a phone drops out while its owner sends the link to friends.
			r.startEmptyTimer()
		}
	})
	r.match.forgetTurns(m)
	r.changed()
	r.suspendIfEmpty()
}

func (r *room) leave(m *member) {
	if r.remove(m); len(r.people) == 0 {
		r.close(wire.Refuse(wire.UnknownCode))
	}
}

func (r *room) remove(m *member) {
	m.conn = nil
	r.people = slices.DeleteFunc(r.people, func(other *member) bool { return other == m })
	if r.host == m {
		r.host = nil
	}
	r.log.Info("left", "member", m.id)
	r.releaseSnake(m)
	r.changed()
	r.suspendIfEmpty()
}

// uniqueName numbers a name that somebody here already has.
func (r *room) uniqueName(name string) string {
	if !slices.ContainsFunc(r.people, func(m *member) bool { return names.Key(m.name) == names.Key(name) }) {
		return name
	}
	for n := 2; ; n++ {
		numbered := fmt.Sprintf("%s %d", name, n)
		if !slices.ContainsFunc(r.people, func(m *member) bool { return strings.EqualFold(m.name, numbered) }) {
			return numbered
		}
	}
}

func (r *room) seated() []*member {
	return slices.DeleteFunc(slices.Clone(r.people), func(m *member) bool { return m.spectator })
}

func (r *room) hasSeat() bool { return len(r.seated()) < r.board.seats() }

func (r *room) hasSpectatorPlace() bool {
	return len(r.people)-len(r.seated()) < r.hub.config.Limits.Spectators
}
