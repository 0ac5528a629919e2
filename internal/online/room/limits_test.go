package room_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

// nth repeats a way of coming in, of which all but the last must succeed.
func nth(v *venue, n int, come func() *guest) *guest {
	for range n - 1 {
		v.wantWelcome(come())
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
		exceed func(*venue) *guest
	}{
		"message size": {wire.TooLarge, "smaller map", func(v *venue) *guest {
			return v.greet(wire.Hello{Intent: wire.Create, Rules: wire.Rules{Walls: make([]wire.Cell, 200)}})
		}},
		"messages a second": {wire.TooFast, "messages", func(v *venue) *guest {
			g := v.create()
			for range 20 {
				g.say(&wire.Ping{})
			}
			return g
		}},
		"connections":      {wire.TooMany, "players", func(v *venue) *guest { return nth(v, 13, v.quick) }},
		"rooms by address": {wire.TooMany, "rooms", func(v *venue) *guest { return nth(v, 3, v.create) }},
		"rooms in all": {wire.ServerFull, "full", func(v *venue) *guest {
			return nth(v, 4, func() *guest { v.move(); return v.create() })
		}},
		"requests": {wire.TooMany, "requests", func(v *venue) *guest {
			return nth(v, 21, func() *guest { g := v.create(); g.say(&wire.Leave{}); return g })
		}},
		"spectators": {wire.RoomFull, "full", func(v *venue) *guest {
			host := v.create()
			return nth(v, 9, func() *guest { return v.join(host) })
		}},
		"guesses": {wire.TooMany, "wrong codes", func(v *venue) *guest {
			host := v.create()
			for range 3 {
				v.wantRefused(v.greet(wire.Hello{Code: "AAAAAA"}), wire.NoSuchRoom)
			}
			welcome := last[*wire.Welcome](host)
			v.wantWelcome(v.greet(wire.Hello{Code: welcome.Code, Token: welcome.Token}))
			return v.join(host)
		}},
		"changes of rules": {wire.Denied, "too quickly", func(v *venue) *guest {
			g := v.create()
			for range 16 {
				g.say(&wire.SetRules{Rules: sized("nowhere", 100)})
			}
			return g
		}},
		"large maps": {wire.Denied, "too quickly", func(v *venue) *guest {
			g, rules := v.create(), sized("Mine", 41)
			rules.BuiltIn = false
			for range 21 {
				v.wantWelcome(g)
				pass(100 * time.Millisecond)
				g.say(&wire.SetRules{Rules: rules})
			}
			return g
		}},
		"no hello":  {wire.Malformed, "understand", func(v *venue) *guest { g := v.dial(); g.say(&wire.Ping{}); return g }},
		"old game":  {wire.WrongVersion, "Update the game", func(v *venue) *guest { g := v.dial(); g.say(&wire.Hello{}); return g }},
		"bad rules": {wire.BadRules, "out of range", func(v *venue) *guest { return v.greet(wire.Hello{Intent: wire.Create, Rules: sized("open", 2)}) }},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, limits, func(v *venue) {
				began := time.Now()
				bystander, _ := v.play()
				v.move()
				g := c.exceed(v)
				if got := last[*wire.Refusal](g); got == nil || got.Reason != c.reason || !strings.Contains(got.Text, c.text) {
					v.Errorf("the refusal is %+v", got)
				}
				pass(3*time.Second - time.Since(began))
				if v.wantWelcome(bystander); len(all[*wire.Tick](bystander)) != 5 {
					v.Errorf("another room took %d steps, not 5", len(all[*wire.Tick](bystander)))
				}
			})
		})
	}
}

func TestZeroLiftsEveryLimitOnAnAddress(t *testing.T) {
	simulate(t, func(c *room.Config) { c.Limits.ConnectionsPerAddress, c.Limits.RequestsPerMinute = 0, 1 }, func(v *venue) {
		for range 20 {
			v.wantRefused(v.greet(wire.Hello{Code: "AAAAAA"}), wire.NoSuchRoom)
		}
		v.wantWelcome(nth(v, 40, v.create))
	})
}

func TestUnusedRoomsAndSocketsClose(t *testing.T) {
	simulate(t, nil, func(v *venue) {
		idler, _ := v.create(), v.dial()
		v.post("")
		if pass(wire.Silence); v.Stats().Connections != 1 || v.Stats().Rooms != 2 {
			v.Errorf("after a silence: %+v", v.Stats())
		}
		if pass(5 * time.Minute); v.Stats().Rooms != 1 {
			v.Errorf("the empty room is still open: %+v", v.Stats())
		}
		idler.say(&wire.Ready{Ready: true})
		pass(15*time.Minute - time.Second)
		v.wantWelcome(idler)
		pass(time.Second)
		v.wantRefused(idler, wire.Idle)
	})
}

func TestASlowClientHoldsNobodyUp(t *testing.T) {
	simulate(t, nil, func(v *venue) {
		ann, _ := v.play()
		v.move()
		v.join(ann)
		v.home.Freeze()
		// It goes on pinging, so only its backlog can give it away.
		pass(3 * time.Minute)
		if stats := v.Stats(); stats.SlowClients != 1 || stats.LateSteps != 0 || stats.Steps != int64(len(all[*wire.Tick](ann))) {
			v.Errorf("Ann heard %d steps: %+v", len(all[*wire.Tick](ann)), stats)
		}
	})
}
