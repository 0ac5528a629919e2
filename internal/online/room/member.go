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
	// peer is nil while they are away, and grace then runs.
	peer  *peer
	grace alarm
}

func (m *member) send(data []byte) {
	if m.peer != nil {
		m.peer.send(data)
	}
}

// join seats a newcomer, or lets them watch if every seat is taken.
func (r *room) join(p *peer, hello *wire.Hello) *wire.Refusal {
	spectator := hello.Spectator || !r.hasSeat()
	if spectator && !r.hasGallery() {
		return roomFull
	}
	r.lastID++
	m := &member{id: r.lastID, name: r.distinct(wire.CleanName(hello.Name)), token: wire.Token(rand.Text()), spectator: spectator}
	r.people = append(r.people, m)
	r.active = time.Now()
	r.empty.stop()
	r.log.Info("joined", "member", m.id, "name", m.name, "spectator", spectator)
	r.connect(m, p)
	return nil
}

// rejoin gives a place back to the holder of its token, if it is still kept.
func (r *room) rejoin(p *peer, token wire.Token) bool {
	for _, m := range r.people {
		if subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 {
			if m.peer != nil {
				m.peer.dismiss(replaced)
			}
			m.grace.stop()
			r.log.Info("rejoined", "member", m.id)
			r.connect(m, p)
			return true
		}
	}
	return false
}

func (r *room) connect(m *member, p *peer) {
	m.peer, p.room, p.member = p, r, m
	welcome := wire.Welcome{Code: r.code, Public: r.public, You: m.id, Token: m.token, Clock: r.clock()}
	if base := r.hub.config.PublicURL; base != "" {
		welcome.Link = r.code.Link(base)
	}
	m.send(wire.Encode(&welcome))
	m.send(r.board.announcement)
	r.changed()
	r.match.forgetTurns(m)
	// Someone who was playing when the match ended has yet to see how.
	if r.state.InMatch() || r.match.snakeOf(m) != wire.None {
		r.match.catchUp(m)
	}
}

// drop keeps the place of a member whose connection has gone.
func (r *room) drop(m *member) {
	m.peer, m.ready = nil, false
	r.log.Info("dropped", "member", m.id)
	r.set(&m.grace, wire.Grace, func() {
		if r.remove(m); len(r.people) == 0 {
			// A phone drops out while its owner is off sending the link to friends.
			r.awaitPeople()
		}
	})
	r.match.forgetTurns(m)
	r.changed()
}

func (r *room) leave(m *member) {
	if r.remove(m); len(r.people) == 0 {
		r.close(noSuchRoom)
	}
}

func (r *room) remove(m *member) {
	m.peer = nil
	r.people = slices.DeleteFunc(r.people, func(other *member) bool { return other == m })
	if r.host == m {
		r.host = nil
	}
	r.log.Info("left", "member", m.id)
	r.vacate(m)
	r.changed()
}

// distinct numbers a name that somebody here already has.
func (r *room) distinct(name string) string {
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

func (r *room) hasGallery() bool {
	return len(r.people)-len(r.seated()) < r.hub.config.Limits.Spectators
}
