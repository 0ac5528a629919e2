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
	// extended is set if the server expects its steps to be answered.
	extended bool
	// driver is set for one player in each room.
	driver *driver

	// offset is our clock less the room's. It is the least ever seen on arrival,
	// so lateness leaves out only the quickest trip of the network.
	offset time.Duration
	// pace says when the next step is due. It is zero between rounds.
	pace wire.Pace
	// quickestPing is the least round trip so far.
	quickestPing time.Duration
}

// connect joins the room of the roommates, or makes one if there are none.
func (r *run) connect(ctx context.Context, roommates []*player, rules wire.Rules) (*player, error) {
	hello := wire.Hello{Name: "Load", Intent: wire.Create, Rules: rules}
	if len(roommates) > 0 {
		hello.Intent, hello.Code = wire.Join, roommates[0].code
	}
	hello.Version = wire.HelloVersion(hello)
	conn, err := wire.Dial(ctx, r.config.Server, wire.Versions{}.OrNewest(), r.config.HTTP)
	if err != nil {
		return nil, err
	}
	p := &player{run: r, conn: conn, offset: math.MaxInt64, quickestPing: math.MaxInt64}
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
	if agreement, ok := answer.(*wire.Agreement); ok {
		p.extended = agreement.Extended()
		answer, _, err = p.conn.Receive(ctx)
	}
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

func (p *player) sawClock(room time.Duration) { p.offset = min(p.offset, p.run.now()-room) }

// send leaves a failure for play to find.
func (p *player) send(m wire.Message) { _ = p.conn.Send(context.Background(), m) }

func (p *player) play() {
	defer p.conn.Close()
	watchdog := time.AfterFunc(wire.Silence, p.conn.Close)
	defer watchdog.Stop()
	ping := time.AfterFunc(0, p.ping)
	defer ping.Stop()
	for {
		message, size, err := p.conn.Receive(context.Background())
		if err != nil || p.handle(message) != nil {
			break
		}
		if _, ok := message.(*wire.Pong); ok {
			watchdog.Reset(wire.PingEvery + wire.Silence)
			ping.Reset(wire.PingEvery)
		}
		p.run.totals.received(p.run.now(), size)
	}
	now := p.run.now()
	p.run.totals.disconnected(now)
	if p.pace != (wire.Pace{}) {
		p.run.totals.missed(p.due(), now, p.pace.Span)
	}
}

func (p *player) ping() { p.send(&wire.Ping{Sent: p.run.now()}) }

// due is when the next step should arrive, by our clock.
func (p *player) due() time.Duration { return p.pace.Next + p.offset }

func (p *player) handle(message wire.Message) error {
	switch m := message.(type) {
	case *wire.Refusal:
		return errors.New(m.Text)
	case *wire.Pong:
		p.pong(m)
	case *wire.Lobby:
		p.lobby(m)
	case *wire.Round:
		p.pace = m.Pace
	case *wire.Tick:
		p.tick(m)
	}
	if p.driver != nil {
		return p.driver.handle(message)
	}
	return nil
}

// pong shows a stall between rounds, when no step is due.
func (p *player) pong(m *wire.Pong) {
	now := p.run.now()
	p.sawClock(m.Clock)
	p.quickestPing = min(p.quickestPing, now-m.Sent)
	p.run.totals.waited(m.Sent+p.quickestPing, now)
}

func (p *player) lobby(m *wire.Lobby) {
	if m.State != wire.Playing {
		p.pace = wire.Pace{}
	}
	for _, member := range m.Members {
		switch {
		case member.ID != p.id:
		case !member.Ready && !m.State.InMatch():
			p.send(&wire.Ready{Ready: true})
		case !member.Connected:
			p.send(&wire.Here{Back: true})
		}
	}
}

func (p *player) tick(m *wire.Tick) {
	if !m.Step.Quit {
		p.sawClock(p.pace.Next)
		p.run.totals.frame(p.due(), p.run.now())
		// A server that has stalled moves its schedule on, past the steps that it owed.
		taken := m.Pace.Next - m.Pace.Span + p.offset
		p.run.totals.missed(p.due(), taken, m.Pace.Span)
	}
	p.pace = m.Pace
}
