package load

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

// player is one connection. Any goroutine may send on it; the rest belongs to play.
type player struct {
	run  *run
	conn *wire.Conn
	id   wire.MemberID
	code wire.Code
	// pilot is set for one player in each room.
	pilot *pilot

	// offset is our clock less the room's. It is the least ever seen on arrival,
	// so lateness leaves out only the quickest trip of the network.
	offset time.Duration
	// due is when the next step should come, by the room's clock.
	due time.Duration
}

// connect joins the team's room, or makes one for a team that is empty.
func (r *run) connect(ctx context.Context, team []*player) (*player, error) {
	hello := wire.Hello{Version: wire.Version, Name: "Load", Intent: wire.Create, Rules: wire.DefaultRules()}
	if len(team) > 0 {
		hello.Intent, hello.Code = wire.Join, team[0].code
	}
	conn, err := wire.Dial(ctx, r.config.Server, r.config.HTTP)
	if err != nil {
		return nil, err
	}
	p := &player{run: r, conn: conn, offset: math.MaxInt64}
	if err := p.greet(ctx, &hello); err != nil {
		conn.Close()
		return nil, err
	}
	return p, nil
}

func (p *player) greet(ctx context.Context, hello *wire.Hello) error {
	if err := p.conn.Send(ctx, hello); err != nil {
		return err
	}
	answer, _, err := p.conn.Receive(ctx)
	switch answer := answer.(type) {
	case *wire.Welcome:
		p.id, p.code = answer.You, answer.Code
		p.sawClock(answer.Clock)
		return nil
	case *wire.Refusal:
		if answer.Reason == wire.TooMany {
			return fmt.Errorf("%s Start the server with --max-per-address 0", wire.CleanText(answer.Text))
		}
		return errors.New(wire.CleanText(answer.Text))
	}
	return cmp.Or(err, wire.ErrMalformed)
}

func (p *player) now() time.Duration { return time.Since(p.run.epoch) }

func (p *player) sawClock(room time.Duration) { p.offset = min(p.offset, p.now()-room) }

// send leaves a failure for play to find.
func (p *player) send(m wire.Message) { _ = p.conn.Send(context.Background(), m) }

func (p *player) play() {
	watchdog := time.AfterFunc(wire.Silence, p.conn.Close)
	defer watchdog.Stop()
	ping := time.AfterFunc(0, p.ping)
	defer ping.Stop()
	for {
		message, size, err := p.conn.Receive(context.Background())
		if err != nil || p.heed(message) != nil {
			p.run.tally.disconnects.Add(1)
			p.conn.Close()
			return
		}
		if _, ok := message.(*wire.Pong); ok {
			watchdog.Reset(wire.Silence)
			ping.Reset(wire.PingEvery)
		}
		p.run.tally.received(size)
	}
}

func (p *player) ping() { p.send(&wire.Ping{Sent: p.now()}) }

func (p *player) heed(message wire.Message) error {
	switch m := message.(type) {
	case *wire.Refusal:
		return errors.New(m.Text)
	case *wire.Pong:
		p.sawClock(m.Clock)
	case *wire.Lobby:
		for _, member := range m.Members {
			if member.ID == p.id && !member.Ready && !m.State.InMatch() {
				p.send(&wire.Ready{Ready: true})
			}
		}
	case *wire.Round:
		p.due = m.Pace.Next
	case *wire.Tick:
		if !m.Step.Quit {
			p.sawClock(p.due)
			p.run.tally.frame(p.now() - p.offset - p.due)
		}
		p.due = m.Pace.Next
	}
	if p.pilot != nil {
		return p.pilot.heed(message)
	}
	return nil
}

func (p *player) leave() {
	defer time.AfterFunc(time.Second, p.conn.Close).Stop()
	p.send(&wire.Leave{})
	p.conn.Close()
}
