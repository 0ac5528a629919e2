package client

import (
	"cmp"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

const (
	garbledReason = "The server sent something that this game does not understand."
	// maxMismatches in one round cannot be chance.
	maxMismatches = 3
)

func (s *session) receive(a received) {
	switch m := a.message.(type) {
	case *wire.Refusal:
		if text := wire.CleanText(m.Text); m.Reason == wire.Denied {
			s.notify(text)
		} else {
			s.close(text)
		}
	case *wire.Welcome:
		s.welcome(m, a.at)
	case *wire.Pong:
		s.clock.pong(m, a.at)
		s.showPing()
	case *wire.Board:
		s.setBoard(m)
	case *wire.Lobby:
		s.setLobby(m)
	case *wire.Round:
		s.startRound(m)
	case *wire.Tick:
		s.confirm(m)
	default:
		s.close(garbledReason)
	}
}

func (s *session) welcome(m *wire.Welcome, at time.Time) {
	code, ok := wire.ParseCode(string(m.Code))
	if !ok {
		s.close(garbledReason)
		return
	}
	s.me = m.You
	s.hello.Intent, s.hello.Code, s.hello.Token = wire.Join, code, m.Token
	s.lobby.Code, s.lobby.Public = code, m.Public
	s.lobby.Link = cmp.Or(wire.CleanText(m.Link), code.Link(s.server))
	s.clock.reset(m.Clock, at)
	s.sendPing()
}

// showPing spares the screen the fast pings after the first.
func (s *session) showPing() {
	ping := max(s.clock.roundTrip().Round(time.Millisecond), time.Millisecond)
	if ping != s.lobby.Ping && (s.lobby.Ping == 0 || s.clock.settled()) {
		s.lobby.Ping = ping
		s.publish()
	}
}

// setBoard leaves publishing to the Lobby that always follows a Board.
func (s *session) setBoard(m *wire.Board) {
	rules := rulesFrom(m.Rules)
	if _, err := engine.NewTerrain(rules.Map, rules.Edges); err != nil || rules.Validate() != nil {
		s.close(garbledReason)
		return
	}
	s.lobby.Rules, s.lobby.Seats = rules, m.Seats
}

func (s *session) setLobby(m *wire.Lobby) {
	for n := range m.Members {
		member := &m.Members[n]
		if member.Name = wire.CleanText(member.Name); member.ID == s.me {
			s.lobby.Me, s.hello.Spectator = *member, member.Spectator
		}
	}
	s.lobby.Lobby, s.lobby.Status = *m, Connected
	for _, request := range s.unsent {
		s.conn.send(request)
	}
	s.unsent = nil
	s.publish()
}

func (s *session) startRound(m *wire.Round) {
	previous := s.round
	if previous == nil || previous.id != m.ID {
		previous, s.mismatches = nil, 0
	}
	r, err := newRound(m, previous, s.clock, s.show)
	if err != nil {
		s.close(garbledReason)
		return
	}
	s.round = r
	s.scheduleFrame()
}

// confirm recovers from a mismatch by connecting again, which brings the whole round.
func (s *session) confirm(m *wire.Tick) {
	switch {
	case s.round == nil:
		s.close(garbledReason)
	case s.round.confirm(m) == nil:
		s.scheduleFrame()
	case s.mismatches == maxMismatches:
		s.close("Your game and the server disagree about the rules. Update both.")
	default:
		s.mismatches++
		s.reconnect()
	}
}
