package client

import (
	"time"

	"github.com/snake/snake/internal/online/wire"
)

// link is what tells whether an open connection carries anything.
type link struct {
	// ping is when the oldest ping that lacks an answer was sent, or zero.
	ping time.Time
	// answered is when the room was last shown that its steps arrive.
	answered time.Time
}

func (l *link) pinged() {
	if l.ping.IsZero() {
		l.ping = time.Now()
	}
}

// standIn reports whether the room has found the link silent, and steers the player's snake.
func (s *session) standIn() bool { return s.lobby.Extended && !s.lobby.Me.Connected }

// askForSnake answers a lobby that shows a stand-in.
func (s *session) askForSnake() {
	if s.standIn() && s.round != nil {
		s.round.pending = nil // The room has dropped them.
		s.conn.send(&wire.Here{Back: true})
	}
}

func (s *session) answerStep() {
	if s.versions.Extended() && s.round.steers() && time.Since(s.link.answered) >= wire.HereEvery {
		s.conn.send(&wire.Here{})
		s.link.answered = time.Now()
	}
}

// deadline returns when the next step or the answer to a ping will first be overdue, if either is awaited.
func (s *session) deadline() (at time.Time, ok bool) {
	at, ok = s.link.ping.Add(s.clock.roundTrip()+wire.PingEvery), !s.link.ping.IsZero()
	if r := s.round; r != nil && s.lobby.State == wire.Playing && !r.latest().Over() {
		if step := s.clock.behind(r.pace.Next).Add(wire.Overdue); !ok || step.Before(at) {
			return step, true
		}
	}
	return at, ok
}

// watchLink tells the player as soon as the link falls silent, and when it recovers.
func (s *session) watchLink() {
	if s.lobby.Status != Connected {
		return
	}
	deadline, ok := s.deadline()
	overdue := ok && !time.Now().Before(deadline)
	if ok && !overdue {
		s.silence.Reset(time.Until(deadline))
	}
	if silent := overdue || s.standIn(); silent != s.lobby.Silent {
		s.lobby.Silent = silent
		s.publish()
	}
}
