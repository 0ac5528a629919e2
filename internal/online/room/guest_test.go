package room_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// testServer is a hub in memory, on a fake clock.
type testServer struct {
	*testing.T
	*onlinetest.Server
	// home is the line that guests come by.
	home *onlinetest.Line
}

func simulate(t *testing.T, change func(*room.Config), test func(*testServer)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		config := room.Config{Limits: room.DefaultLimits()}
		if change != nil {
			change(&config)
		}
		s := &testServer{T: t, Server: onlinetest.Serve(t, config)}
		s.move()
		test(s)
	})
}

// move makes later guests come from a new address.
func (s *testServer) move() { s.home = s.Line(0, 0) }

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// guest speaks the protocol directly, and keeps all that it hears.
type guest struct {
	conn  *wire.Conn
	inbox chan wire.Message
	heard []wire.Message
}

func (s *testServer) dial() *guest {
	s.Helper()
	conn, err := wire.Dial(s.Context(), onlinetest.URL, wire.FirstVersions, s.home.HTTP)
	if err != nil {
		s.Fatal(err)
	}
	g := &guest{conn: conn, inbox: make(chan wire.Message, 1<<14)}
	go func() {
		defer conn.Close()
		for {
			m, _, err := conn.Receive(context.Background())
			if err != nil {
				return
			}
			g.inbox <- m
		}
	}()
	return g
}

func (s *testServer) greet(hello wire.Hello) *guest {
	s.Helper()
	g := s.dial()
	hello.Version = wire.FirstProtocol
	g.say(&hello)
	go func() {
		for g.conn.Send(s.Context(), &wire.Ping{}) == nil {
			select {
			case <-time.After(wire.PingEvery):
			case <-s.Context().Done():
				return
			}
		}
	}()
	synctest.Wait()
	return g
}

func (s *testServer) create() *guest {
	return s.greet(wire.Hello{Intent: wire.Create, Rules: wire.DefaultRules()})
}

func (s *testServer) join(host *guest) *guest {
	return s.greet(wire.Hello{Code: last[*wire.Welcome](host).Code})
}

func (s *testServer) quick() *guest { return s.greet(wire.Hello{Intent: wire.Quick}) }

// play starts a match between two guests.
func (s *testServer) play() (ann, bob *guest) {
	ann = s.create()
	bob = s.join(ann)
	ann.say(&wire.Ready{Ready: true})
	bob.say(&wire.Ready{Ready: true})
	return ann, bob
}

// say waits for the server to answer. A closed socket shows in what is heard.
func (g *guest) say(m wire.Message) {
	_ = g.conn.Send(context.Background(), m)
	synctest.Wait()
}

func all[M wire.Message](g *guest) (found []M) {
	for len(g.inbox) > 0 {
		g.heard = append(g.heard, <-g.inbox)
	}
	for _, message := range g.heard {
		if m, ok := message.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

func last[M wire.Message](g *guest) (m M) {
	if found := all[M](g); len(found) > 0 {
		m = found[len(found)-1]
	}
	return m
}

func (g *guest) lobby() *wire.Lobby { return last[*wire.Lobby](g) }

func (g *guest) me() wire.Member {
	members, id := g.lobby().Members, last[*wire.Welcome](g).You
	return members[slices.IndexFunc(members, func(m wire.Member) bool { return m.ID == id })]
}

func (s *testServer) wantRefused(g *guest, reason wire.Reason) {
	s.Helper()
	if got := last[*wire.Refusal](g); got == nil || got.Reason != reason || got.Text == "" {
		s.Errorf("the refusal is %+v, want reason %d", got, reason)
	}
	g.heard = slices.DeleteFunc(g.heard, func(m wire.Message) bool { _, ok := m.(*wire.Refusal); return ok })
}

func (s *testServer) wantWelcome(g *guest) {
	s.Helper()
	if refused := last[*wire.Refusal](g); refused != nil || g.lobby() == nil {
		s.Fatalf("not let in: %+v", refused)
	}
}
