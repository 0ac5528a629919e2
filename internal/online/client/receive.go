package client

import (
	"cmp"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

// maxMismatches is how often a round may disagree with the server's before the
// client gives up.
const maxMismatches = 3

func (s *session) receive(a received) {
	switch m := a.message.(type) {
	case *wire.Refusal:
		if text := m.Explain(); m.Reason == wire.Denied {
			s.notify(text)
		} else {
			s.close(text)
		}
	case *wire.Agreement:
		s.versions = s.config.Versions.OrNewest().Common(m.Versions)
	case *wire.Welcome:
		s.welcome(m, a.at)
	case *wire.Pong:
		s.clock.pong(m, a.at)
		s.link.ping = time.Time{}
		s.showPing()
	case *wire.Board:
		s.setBoard(m)
	case *wire.Lobby:
		s.setLobby(m)
	case *wire.Round:
		s.startRound(m)
	case *wire.Tick:
		s.confirm(m)
	case *wire.Seed:
		s.makeReplay(m.Seed)
	default:
		s.close(msg.OnlineUnreadable())
	}
}

func (s *session) welcome(m *wire.Welcome, at time.Time) {
	code, ok := wire.ParseCode(string(m.Code))
	if !ok {
		s.close(msg.OnlineUnreadable())
		return
	}
	if s.lobby.Link != "" && (code != s.lobby.Code || m.You != s.me) {
		s.forgetMatch()
	}
	s.me = m.You
	s.lobby.Token, s.lobby.Extended = m.Token, s.versions.Extended()
	s.hello.Intent, s.hello.Code, s.hello.Token = wire.Join, code, m.Token
	s.hello.Version = wire.HelloVersion(s.hello)
	s.lobby.Code, s.lobby.Public, s.lobby.NewestRules = code, m.Public, s.versions.Rules
	s.lobby.Link = cmp.Or(wire.CleanText(m.Link), code.Link(s.server))
	s.clock.reset(m.Clock, at)
	s.sendPing()
	s.sendProfile()
}

// forgetMatch is for a player whom quick match has moved to another room, or
// who is let in again as a newcomer.
func (s *session) forgetMatch() {
	s.round, s.lobby.Replay, s.lobby.State = nil, nil, wire.Gathering
	s.frame.Stop()
	s.publish()
}

// showPing publishes the first ping, and then none until the fast ones are over.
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
		s.close(msg.OnlineUnreadable())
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
	if m.State == wire.Playing && s.lobby.State != wire.Playing {
		s.lobby.Replay = nil
	}
	m.ToWin = cmp.Or(m.ToWin, rounds.DefaultToWin)
	s.lobby.Lobby, s.lobby.Status = *m, Connected
	s.askForSnake()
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
		if s.lobby.Replay != nil { // A drop has hidden the start of this round.
			s.lobby.Replay = nil
			s.publish()
		}
	}
	r, err := newRound(m, previous, s.clock, s.show)
	if err != nil {
		s.close(msg.OnlineUnreadable())
		return
	}
	s.round = r
	s.scheduleFrame()
}

// confirm recovers from a mismatch by connecting again, which brings the whole round.
func (s *session) confirm(m *wire.Tick) {
	switch {
	case s.round == nil:
		s.close(msg.OnlineUnreadable())
	case s.round.confirm(m) == nil:
		s.answerStep()
		s.scheduleFrame()
	case s.mismatches == maxMismatches:
		s.close(msg.OnlineRulesDiffer())
	default:
		s.mismatches++
		s.reconnect()
	}
}
