package client

import (
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// table is some players, with the test's goroutine as the UI thread of them all.
type table struct {
	*testing.T
	server  *onlinetest.Server
	posts   chan func()
	players []*player
}

func newTable(t *testing.T) *table {
	t.Helper()
	tb := &table{T: t, posts: make(chan func(), 1<<16)}
	t.Cleanup(func() {
		for _, p := range tb.players {
			p.Leave()
			<-p.Done()
		}
	})
	return tb
}

// simulate runs a test against a server in memory, on a fake clock.
func simulate(t *testing.T, test func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{Limits: room.DefaultLimits()})
		tb := newTable(t)
		tb.server = server
		test(tb)
	})
}

func (tb *table) post(f func()) { tb.posts <- f }

func (tb *table) run(limit time.Duration, done func() bool) bool {
	for deadline := time.After(limit); !done(); {
		select {
		case f := <-tb.posts:
			f()
		case <-deadline:
			return false
		}
	}
	return true
}

func (tb *table) pass(d time.Duration) { tb.run(d, func() bool { return false }) }

func (tb *table) until(what string, done func() bool) {
	tb.Helper()
	if !tb.run(10*time.Minute, done) {
		tb.Fatalf("waited in vain for %s", what)
	}
}

func (tb *table) untilAll(what string, done func(*player) bool) {
	tb.Helper()
	tb.until(what, func() bool { return !slices.ContainsFunc(tb.players, func(p *player) bool { return !done(p) }) })
}

type player struct {
	*Client
	line    *onlinetest.Line
	source  match.Source
	lobby   Lobby
	notices []string
	frames  []match.Frame
	// onFrame plays, if it is set.
	onFrame func(match.Frame)
}

func (tb *table) add(name string, through *http.Client, connect func(Config) (*Client, error)) *player {
	tb.Helper()
	p := &player{}
	var err error
	p.Client, err = connect(Config{Name: name, HTTP: through, Post: tb.post, OnLobby: func(l Lobby) {
		if p.lobby = l; !l.Notice.IsEmpty() {
			p.notices = append(p.notices, l.Notice.String())
		}
	}})
	if err != nil {
		tb.Fatal(err)
	}
	p.source = p.Watch(match.NewMailbox(tb.post, func(frames []match.Frame) {
		for _, f := range frames {
			if p.frames = append(p.frames, f); p.onFrame != nil {
				p.onFrame(f)
			}
		}
	}))
	tb.players = append(tb.players, p)
	tb.until(name+" to connect", func() bool { return p.lobby.Status != Connecting })
	return p
}

// enter connects over a line of 150 ms round trip, with 30 ms of jitter each way.
func (tb *table) enter(name string, connect func(Config) (*Client, error)) *player {
	tb.Helper()
	line := tb.server.Line(150*time.Millisecond, 30*time.Millisecond)
	p := tb.add(name, line.HTTP, connect)
	p.line = line
	return p
}

func (tb *table) create(rules Rules) *player {
	tb.Helper()
	return tb.enter("Ann", func(c Config) (*Client, error) { return Create(c, onlinetest.URL, rules) })
}

func (tb *table) join(name string) *player {
	tb.Helper()
	return tb.enter(name, func(c Config) (*Client, error) { return Join(c, tb.players[0].lobby.Link, "") })
}

func (tb *table) readyAll() {
	for _, p := range tb.players {
		p.Ready(true)
	}
}

func (p *player) frame() match.Frame {
	if len(p.frames) == 0 {
		return match.Frame{}
	}
	return p.frames[len(p.frames)-1]
}

func (p *player) at(tick int) bool {
	return p.frame().Phase == match.Running && p.frame().Game.Tick() >= tick
}

func (p *player) in(state wire.State) bool { return p.lobby.State == state }

// autopilot steers by what is on show, at once.
func (p *player) autopilot(strength bot.Strength) {
	pilot := bot.NewRival(strength, uint64(p.lobby.Me.ID))
	p.onFrame = func(f match.Frame) {
		if n := p.lobby.Me.Snake; f.Stepped && f.Phase == match.Running && n != wire.None && f.Game.Snake(n).Alive() {
			p.source.Steer(n, pilot.Turn(f.Game, n))
		}
	}
}

// endings returns the last position of each round that the player saw end.
func (p *player) endings() (hashes []uint64) {
	for _, f := range p.frames {
		if f.Phase == match.Over {
			hashes = append(hashes, f.Game.Hash())
		}
	}
	return hashes
}

func (p *player) events() (events []engine.Event) {
	for _, f := range p.frames {
		events = append(events, f.Events...)
	}
	return events
}

func sized(side int) Rules {
	rules := DefaultRules()
	rules.Map.Size = engine.Size{Width: side, Height: side}
	return rules
}
