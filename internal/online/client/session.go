package client

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = time.Second
	// fastPing is the time between pings until the clock has enough samples.
	fastPing = 100 * time.Millisecond
	// leaveTimeout is how long a Leave is given to reach the server.
	leaveTimeout = time.Second
)

// session is the goroutine behind a client.
type session struct {
	client *Client
	config Config
	server string
	hello  wire.Hello

	// conn is nil between attempts.
	conn *connection
	// versions are those that both sides of conn know.
	versions wire.Versions
	// lost is for how long the client has been Reconnecting, up to its last attempt.
	lost      time.Duration
	attempted time.Time
	retry     time.Duration
	link      link
	// unsent are the requests made while the client was not connected.
	unsent []wire.Message

	lobby  Lobby
	me     wire.MemberID
	clock  *clock
	round  *round
	source *source
	// mismatches counts how often this round has disagreed with the server's.
	mismatches int

	redial, ping, frame, silence *time.Timer
}

func newSession(c *Client, config Config, server string, hello wire.Hello) *session {
	s := &session{client: c, config: config, server: server, hello: hello, clock: newClock()}
	s.lobby.Token, s.lobby.ToWin = hello.Token, rounds.DefaultToWin
	s.lobby.Code, s.lobby.RoundWinner, s.lobby.MatchWinner, s.lobby.Me.Snake = hello.Code, wire.None, wire.None, wire.None
	s.redial, s.ping, s.frame, s.silence = time.NewTimer(0), stoppedTimer(), stoppedTimer(), stoppedTimer()
	return s
}

func stoppedTimer() *time.Timer {
	t := time.NewTimer(time.Hour)
	t.Stop()
	return t
}

func (s *session) run() {
	s.publish()
	for s.lobby.Status != Closed {
		var inbox chan received
		if s.conn != nil {
			inbox = s.conn.inbox
		}
		select {
		case <-s.client.wake:
			s.runCommands()
		case a, ok := <-inbox:
			if ok {
				s.receive(a)
				s.watchLink()
			} else {
				s.connectionEnded()
			}
		case <-s.redial.C:
			s.conn, s.versions = dial(s.server, s.config, s.hello), wire.FirstVersions
		case <-s.ping.C:
			s.sendPing()
			s.watchLink()
		case <-s.silence.C:
			s.watchLink()
		case <-s.frame.C:
			// A key pressed before the step belongs to the cell that was on show.
			s.runCommands()
			s.round.advance()
			s.scheduleFrame()
		}
	}
	s.hangUp(0)
}

func (s *session) runCommands() {
	for _, command := range s.client.takeCommands() {
		command(s)
	}
}

func (s *session) scheduleFrame() {
	if due, ok := s.round.due(); ok {
		s.frame.Reset(time.Until(due))
	} else {
		s.frame.Stop()
	}
}

func (s *session) sendPing() {
	s.conn.send(&wire.Ping{Sent: s.clock.now()})
	s.link.pinged()
	if s.clock.settled() {
		s.ping.Reset(wire.PingEvery)
	} else {
		s.ping.Reset(fastPing)
	}
}

func (s *session) request(m wire.Message) {
	if s.lobby.Status == Connected {
		s.conn.send(m)
		return
	}
	const kept = 8
	s.unsent = append(s.unsent[max(len(s.unsent)-kept, 0):], m)
}

// sendProfile is repeated on each connection, since a change may have been lost with the last.
func (s *session) sendProfile() {
	if s.conn != nil && s.versions.Extended() {
		s.conn.send(&wire.Profile{Name: s.hello.Name, Look: s.config.Look.Fitted()})
	}
}

func (s *session) setRules(rules Rules) {
	switch chosen, err := rules.toWire(); {
	case err != nil:
		s.notify(msg.Sentences(msg.RefusalUnplayableRules(), explain.Error(err)))
	case chosen.Needs() > max(s.lobby.NewestRules, engine.RulesVersion):
		// Such a server could not read the message, and would hang up.
		s.notify(msg.RefusalServerTooOld())
	default:
		s.request(&wire.SetRules{Rules: chosen})
	}
}

func (s *session) steer(snake int, d engine.Direction) {
	if s.round == nil || s.lobby.Status != Connected || s.standIn() {
		return
	}
	if turn, ok := s.round.steer(snake, d); ok {
		s.conn.send(&turn)
		s.link.answered = time.Now()
	}
}

func (s *session) attach(src *source) {
	s.source = src
	if s.round != nil && (s.lobby.State.InMatch() || s.lobby.State == wire.Finished) {
		s.show(s.round.frame)
	}
}

func (s *session) show(frame match.Frame) {
	if s.source != nil {
		s.source.send(frame)
	}
}

func (s *session) leave() {
	if s.conn != nil {
		s.conn.send(&wire.Leave{})
	}
	s.hangUp(leaveTimeout)
	s.lobby.Status = Closed
}

func (s *session) hangUp(within time.Duration) {
	if s.conn != nil {
		s.conn.close(within)
		s.conn = nil
	}
	s.ping.Stop()
	s.silence.Stop()
	s.link, s.lobby.Silent = link{}, false
}

func (s *session) connectionEnded() {
	switch {
	case s.conn.malformed():
		s.close(msg.OnlineUnreadable())
	case s.lobby.Status == Connecting:
		s.giveUp(msg.OnlineNoAnswer(msg.Verbatim(s.server)))
	default:
		s.reconnect()
	}
}

func (s *session) reconnect() {
	s.hangUp(0)
	// Time that the device spent asleep was no chance to connect.
	s.lost += min(time.Since(s.attempted), lastRetry+wire.Silence)
	s.attempted = time.Now()
	switch {
	case s.lobby.Status == Connected:
		s.lobby.Status, s.lost, s.retry = Reconnecting, 0, firstRetry
		s.publish()
	case s.lost > wire.Grace+wire.Silence:
		// The server may have taken as long as Silence to start the Grace.
		s.giveUp(msg.OnlineLost())
		return
	}
	s.redial.Reset(s.retry)
	s.retry = min(2*s.retry, lastRetry)
}

func (s *session) giveUp(reason msg.Text) {
	s.lobby.Unanswered = true
	s.close(reason)
}

func (s *session) close(reason msg.Text) {
	s.lobby.Status, s.lobby.Reason = Closed, reason
	s.publish()
}

func (s *session) notify(notice msg.Text) {
	s.lobby.Notice = notice
	s.publish()
	s.lobby.Notice = msg.Text{}
}

func (s *session) publish() {
	lobby := s.lobby
	s.config.Post(func() {
		if !s.client.left.Load() {
			s.config.OnLobby(lobby)
		}
	})
}
