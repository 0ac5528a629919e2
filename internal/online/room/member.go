package room

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/internal/names"
	"github.com/snake/snake/internal/online/wire"
)

// member is a person in a room.
type member struct {
	id wire.MemberID
	// name is typed, with a number if somebody else has that name.
	name, typed      string
	look             wire.Look
	token            wire.Token
	ready, spectator bool
	// since is when they arrived, or their ready mark last changed.
	since time.Time
	// quick is set for somebody who asked for any room, and so may be moved to another.
	quick bool
	// matches is how many they have won here.
	matches int
	// versions are those of their latest connection.
	versions wire.Versions
	// conn is nil while they are away, and the grace timer then runs.
	conn  *connection
	grace roomTimer
}

func (m *member) send(f frame) {
	if m.conn != nil {
		m.conn.send(f)
	}
}

// notify sends a refusal that leaves the connection open.
func (m *member) notify(denial *wire.Refusal) { m.send(frameOf(denial.For(m.versions))) }

// join seats a newcomer, or lets them watch if every seat is taken.
func (r *room) join(c *connection, hello *wire.Hello) *wire.Refusal {
	if !r.board.playableIn(c.versions) {
		return r.turnAway(wire.CleanName(hello.Name))
	}
	spectator := hello.Spectator || !r.hasSeat()
	if spectator && !r.hasSpectatorPlace() {
		return wire.Refuse(wire.NoPlace)
	}
	r.enter(&member{name: wire.CleanName(hello.Name), spectator: spectator, quick: hello.Intent == wire.Quick, since: time.Now()}, c)
	return nil
}

// enter adds a new member, for whom there is a place.
func (r *room) enter(m *member, c *connection) {
	r.lastID++
	m.id, m.token = r.lastID, wire.Token(rand.Text())
	m.typed, m.name = m.name, r.uniqueName(m.name, m)
	r.people = append(r.people, m)
	r.active = time.Now()
	r.log.Info("joined", "member", m.id, "name", m.name, "spectator", m.spectator)
	r.connect(m, c)
}

func (r *room) connect(m *member, c *connection) {
	m.conn = c
	c.place.Store(&place{r, m})
	r.empty.stop()
	if m.versions = c.versions; m.versions != wire.FirstVersions {
		m.send(frameOf(&wire.Agreement{Versions: m.versions}))
	}
	welcome := wire.Welcome{Code: r.code, Public: r.public, You: m.id, Token: m.token, Clock: r.clock()}
	if base := r.hub.config.PublicURL; base != "" {
		welcome.Link = r.code.Link(base)
	}
	m.send(frameOf(&welcome))
	m.send(r.board.encoded)
	r.match.forgetTurns(m)
	r.handBack(m)
	lastRound := r.lastRound
	r.changed()
	r.resume()
	// Someone who was playing when the match ended has yet to see how.
	if r.lastRound == lastRound && (r.state.InMatch() || r.match.snakeOf(m) != wire.None) {
		r.match.sendRound(m)
	}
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

func (r *room) setProfile(m *member, profile *wire.Profile) {
	was := *m
	if typed := wire.CleanName(profile.Name); typed != m.typed {
		m.typed, m.name = typed, r.uniqueName(typed, m)
		r.log.Info("renamed", "member", m.id, "name", m.name)
	}
	if m.look = profile.Look; m.name != was.name || m.look != was.look {
		r.broadcastLobby()
	}
}

// uniqueName numbers a name that somebody here other than its owner already has.
func (r *room) uniqueName(name string, owner *member) string {
	if !slices.ContainsFunc(r.people, func(m *member) bool { return m != owner && names.Key(m.name) == names.Key(name) }) {
		return name
	}
	for n := 2; ; n++ {
		numbered := fmt.Sprintf("%s %d", name, n)
		if !slices.ContainsFunc(r.people, func(m *member) bool { return m != owner && strings.EqualFold(m.name, numbered) }) {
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
