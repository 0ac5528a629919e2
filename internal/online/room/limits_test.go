package room_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

// nth repeats a way of coming in, of which all but the last must succeed.
func nth(s *testServer, n int, come func() *guest) *guest {
	for range n - 1 {
		s.wantWelcome(come())
	}
	return come()
}

func TestEachLimitRefusesAndOtherRoomsNeverNotice(t *testing.T) {
	limits := func(c *room.Config) {
		c.Limits = room.Limits{
			MessageBytes: 200, MessagesPerSecond: 10, ConnectionsPerAddress: 12, RoomsPerAddress: 2,
			RequestsPerMinute: 20, GuessesPerMinute: 3, Rooms: 4, Spectators: 1,
		}
	}
	for name, c := range map[string]struct {
		reason wire.Reason
		text   string
		exceed func(*testServer) *guest
	}{
		"message size": {wire.TooLarge, "smaller map", func(s *testServer) *guest {
			return s.greet(wire.Hello{Intent: wire.Create, Rules: wire.Rules{Walls: make([]wire.Cell, 200)}})
		}},
		"messages a second": {wire.TooFast, "messages", func(s *testServer) *guest {
			g := s.create()
			for range 20 {
				g.say(&wire.Ping{})
			}
			return g
		}},
		"connections":      {wire.TooMany, "players", func(s *testServer) *guest { return nth(s, 13, s.quick) }},
		"rooms by address": {wire.TooMany, "rooms", func(s *testServer) *guest { return nth(s, 3, s.create) }},
		"rooms in all": {wire.ServerFull, "full", func(s *testServer) *guest {
			return nth(s, 4, func() *guest { s.move(); return s.create() })
		}},
		"requests": {wire.TooMany, "requests", func(s *testServer) *guest {
			return nth(s, 21, func() *guest { g := s.create(); g.say(&wire.Leave{}); return g })
		}},
		"spectators": {wire.RoomFull, "full", func(s *testServer) *guest {
			host := s.create()
			return nth(s, 9, func() *guest { return s.join(host) })
		}},
		"guesses": {wire.TooMany, "wrong codes", func(s *testServer) *guest {
			host := s.create()
			for range 3 {
				s.wantRefused(s.greet(wire.Hello{Code: "AAAAAA"}), wire.NoSuchRoom)
			}
			welcome := last[*wire.Welcome](host)
			s.wantWelcome(s.greet(wire.Hello{Code: welcome.Code, Token: welcome.Token}))
			return s.join(host)
		}},
		"changes of rules": {wire.Denied, "too quickly", func(s *testServer) *guest {
			g := s.create()
			for range 16 {
				g.say(&wire.SetRules{Rules: sized("nowhere", 100)})
			}
			return g
		}},
		"large maps": {wire.Denied, "too quickly", func(s *testServer) *guest {
			g, rules := s.create(), sized("Mine", 41)
			rules.BuiltIn = false
			for range 21 {
				s.wantWelcome(g)
				pass(100 * time.Millisecond)
				g.say(&wire.SetRules{Rules: rules})
			}
			return g
		}},
		"no hello":  {wire.Malformed, "understand", func(s *testServer) *guest { g := s.dial(); g.say(&wire.Ping{}); return g }},
		"old game":  {wire.WrongVersion, "Update the game", func(s *testServer) *guest { g := s.dial(); g.say(&wire.Hello{}); return g }},
		"bad rules": {wire.BadRules, "out of range", func(s *testServer) *guest { return s.greet(wire.Hello{Intent: wire.Create, Rules: sized("open", 2)}) }},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, limits, func(s *testServer) {
				began := time.Now()
				bystander, _ := s.play()
				s.move()
				g := c.exceed(s)
				if got := last[*wire.Refusal](g); got == nil || got.Reason != c.reason || !strings.Contains(got.Text, c.text) {
					s.Errorf("the refusal is %+v", got)
				}
				pass(3*time.Second - time.Since(began))
				if s.wantWelcome(bystander); len(all[*wire.Tick](bystander)) != 5 {
					s.Errorf("another room took %d steps, not 5", len(all[*wire.Tick](bystander)))
				}
			})
		})
	}
}

func TestZeroLiftsEveryLimitOnAnAddress(t *testing.T) {
	simulate(t, func(c *room.Config) { c.Limits.ConnectionsPerAddress, c.Limits.RequestsPerMinute = 0, 1 }, func(s *testServer) {
		for range 20 {
			s.wantRefused(s.greet(wire.Hello{Code: "AAAAAA"}), wire.NoSuchRoom)
		}
		s.wantWelcome(nth(s, 40, s.create))
	})
}

func TestUnusedRoomsAndSocketsClose(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		idler, _ := s.create(), s.dial()
		s.post("")
		if pass(wire.Silence); s.Stats().Connections != 1 || s.Stats().Rooms != 2 {
			s.Errorf("after a silence: %+v", s.Stats())
		}
		if pass(5 * time.Minute); s.Stats().Rooms != 1 {
			s.Errorf("the empty room is still open: %+v", s.Stats())
		}
		idler.say(&wire.Ready{Ready: true})
		pass(15*time.Minute - time.Second)
		s.wantWelcome(idler)
		pass(time.Second)
		s.wantRefused(idler, wire.Idle)
	})
}

func TestASlowClientHoldsNobodyUp(t *testing.T) {
	simulate(t, nil, func(s *testServer) {
		ann, _ := s.play()
		s.move()
		s.join(ann)
		s.home.Freeze()
		// It goes on pinging, so only its queue of messages can give it away.
		pass(3 * time.Minute)
		if stats := s.Stats(); stats.SlowClients != 1 || stats.LateSteps != 0 || stats.Steps != int64(len(all[*wire.Tick](ann))) {
			s.Errorf("Ann heard %d steps: %+v", len(all[*wire.Tick](ann)), stats)
		}
	})
}
