package client

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/host"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

func TestARoundOverLoopback(t *testing.T) {
	server, err := host.Listen(host.Config{}, "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	tb, rules := newTable(t), sized(12)
	rules.Speed = engine.MaxSpeed
	ann := tb.add("Ann", nil, func(c Config) (*Client, error) { return Create(c, server.Local, rules) })
	bob := tb.add("Bob", nil, func(c Config) (*Client, error) { return Join(c, ann.lobby.Link, "") })
	tb.readyAll()
	tb.untilAll("the round's end", func(p *player) bool { return len(p.endings()) > 0 })
	if ann.endings()[0] != bob.endings()[0] || len(ann.events()) == 0 {
		t.Errorf("the round ended on %x and %x, with events %v", ann.endings(), bob.endings(), ann.events())
	}
	if err := server.Close(); err != nil {
		t.Error(err)
	}
	tb.untilAll("the server's end", func(p *player) bool { return p.lobby.Status == Closed })
	if !strings.Contains(bob.lobby.Reason.String(), "shut") {
		t.Errorf("the reason is %q", bob.lobby.Reason)
	}
}

func TestAnOwnMapWithPortalsIsPlayedAgainstRivals(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, rules := tb.create(DefaultRules()), DefaultRules()
		rules.BuiltIn, rules.Map = false, engine.OpenMap(engine.Size{Width: 16, Height: 12})
		rules.Map.Portals = []engine.Portal{{A: engine.Cell{X: 1, Y: 1}, B: engine.Cell{X: 14, Y: 10}}}
		ann.SetRules(Rules{})
		ann.SetRules(rules)
		ann.SetRivals(2, bot.Gentle)
		ann.autopilot(bot.Gentle)
		tb.finish(ann)
		if game := ann.frame().Game; game.Rules().Snakes != 3 || !reflect.DeepEqual(game.Setup().Map.Portals, rules.Map.Portals) || game.Setup().Seed != 0 {
			tb.Errorf("the game had %+v", game.Setup())
		}
		if len(ann.notices) != 1 || ann.lobby.Rules.BuiltIn || ann.lobby.Rules.Map.Size != rules.Map.Size {
			tb.Errorf("the notices are %q, and the rules %+v", ann.notices, ann.lobby.Rules)
		}
	})
}

func TestFailuresToGetInHaveReasons(t *testing.T) {
	simulate(t, func(tb *table) {
		lost := tb.enter("Ann", func(c Config) (*Client, error) { return Join(c, "bcd234", onlinetest.URL) })
		line := tb.server.Line(0, 0)
		line.Cut()
		cut := tb.add("Bob", line.HTTP, func(c Config) (*Client, error) { return Quick(c, onlinetest.URL) })
		for p, want := range map[*player]string{lost: "no room with that code", cut: "No Snake server answered at " + onlinetest.URL} {
			if p.lobby.Status != Closed || !strings.Contains(p.lobby.Reason.String(), want) || p.lobby.Unanswered != (p == cut) {
				tb.Errorf("got %v, %q; want %q", p.lobby.Status, p.lobby.Reason, want)
			}
		}
	})
}

func TestNothingComesAfterCloseOrLeave(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.duel()
		ann.source.Close()
		frames := len(ann.frames)
		if tb.pass(time.Second); len(ann.frames) != frames || ann.lobby.Status != Connected {
			tb.Error("closing the source should stop the frames, and nothing else")
		}
		ann.Leave()
		if tb.pass(time.Second); !ann.in(wire.Playing) || !bob.in(wire.Finished) || bob.frame().Phase != match.Over {
			tb.Errorf("Ann sees %v and Bob %v", ann.lobby.State, bob.lobby.State)
		}
	})
}

func TestParseAddress(t *testing.T) {
	for text, server := range map[string]string{
		"https://example.org/r/BCD234":                   "https://example.org",
		" <HTTP://example.org/snake/r/bcd234/?from=a> ":  "http://example.org/snake",
		"example.org/r/BCD234":                           "https://example.org",
		"Come to example.org:8000/r/BCD234, we're ready": "http://example.org:8000",
		"192.168.1.5:7000/r/BCD234":                      "http://192.168.1.5:7000",
		"192.168.1.5 BCD234":                             "http://192.168.1.5:7777",
		"wss://[fd00::1]:9/r/BCD234":                     "https://[fd00::1]:9",
		"bcd 234":                                        "http://den.local:7777",
	} {
		if got, err := ParseAddress(text, "den.local"); got != (Address{server, "BCD234"}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "example.org", "example.org/r/BCD", "ftp://example.org/r/BCD234", "a@b/r/BCD234"} {
		if got, err := ParseAddress(text, "den.local"); err == nil {
			t.Errorf("%q gave %v", text, got)
		}
	}
	if _, err := ParseAddress("BCD234", ""); !errors.Is(err, ErrNoServer) {
		t.Errorf("a code alone gave %v", err)
	}
}

func FuzzParseAddress(f *testing.F) {
	f.Add("example.org/a/r/BCD234?x")
	f.Fuzz(func(t *testing.T, text string) {
		address, err := ParseAddress(text, "")
		if _, ok := wire.ParseCode(string(address.Code)); err == nil && (!ok || !strings.HasPrefix(address.Server, "http")) {
			t.Errorf("%q gave %v", text, address)
		}
	})
}
