package leaderboard

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func TestCategoriesRead(t *testing.T) {
	for key, want := range map[string]string{
		"classic.open.20x20.solid.2.1":          "Classic: 20×20 · Normal",
		"arcade.cage.30x30.wrap.7.3":            "Arcade · Cage: 30×30 · speed 7 · edges wrap · 3 apples",
		"rush.0123456789abcdef.12x12.solid.0.1": "Rush · Map 012345: 12×12 · solid edges",
		"classic.open.20x20.solid.2":            "a category is MODE",
		"classic.<b>.20x20.solid.2.1":           `unknown map "<b>"`,
		"classic.open.20x20.solid.fast.1":       "a category's speed and apples are numbers",
		"daily.2026-02-30":                      `date "2026-02-30" is not in the calendar`,
		"daily.2026-12-25":                      "Daily · 25 Dec 2026: ",
	} {
		c, err := ParseCategory(key)
		if err != nil && strings.HasPrefix(err.Error(), want) {
			continue
		}
		if err != nil || c.String() != key || !strings.HasPrefix(c.Title().String()+": "+c.Details().String(), want) {
			t.Errorf("%s gave %v (%s: %s), %v; want %s", key, c, c.Title(), c.Details(), err, want)
		}
	}
}

func TestRushIgnoresSpeed(t *testing.T) {
	setup := enginetest.Open(20, 20, 1)
	setup.Rules.Mode = engine.Rush
	if got := CategoryOf(setup, replay.Meta{}).String(); got != "rush.open.20x20.solid.0.1" {
		t.Errorf("got %s", got)
	}
}

func FuzzParseCategory(f *testing.F) {
	for _, key := range []string{"Rush.OPEN.20x20.solid.9.1", "daily.2026-12-25", "classic.0123456789abcdef.5x100.wrap.0.5", "classic.open.4x4.solid.11.2"} {
		f.Add(key)
	}
	f.Fuzz(func(t *testing.T, key string) {
		c, err := ParseCategory(key)
		if err != nil {
			return
		}
		if again, err := ParseCategory(c.String()); err != nil || again != c || c.Title().IsEmpty() || c.Details().IsEmpty() {
			t.Errorf("%q gave %v, and then %v, %v", key, c, again, err)
		}
	})
}

func TestEachHostSeesAnIdentityOfItsOwn(t *testing.T) {
	who := NewIdentity()
	if other := NewIdentity(); who.Player == other.Player || who.Secret == other.Secret {
		t.Error("two new players are alike")
	}
	shown := func(server string) Identity {
		c, err := NewClient(server, who)
		if err != nil || c.identity.Validate() != nil {
			t.Fatalf("%s: %+v, %v", server, c, err)
		}
		return c.identity
	}
	here, there := shown("one.example"), shown("two.example")
	if here.Player == there.Player || here.Secret == there.Secret || here.Secret == who.Secret {
		t.Errorf("the hosts share something: %v and %v", here, there)
	}
	if again := shown("https://ONE.example:8443"); again != here {
		t.Errorf("the same host is shown %v and then %v", here, again)
	}
}

// A change to the derivation would part every player from their scores.
func TestAHostsIdentityIsPinned(t *testing.T) {
	got := Identity{uuid.UUID{1}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}.on("snake.example")
	if want := (Identity{uuid.MustParse("c495b485-fb8d-54c1-b28a-b44da43279f3"), "98671a1cc3a46dde9ddcabf969d7feb0a40109a6ee1ff715d1d9a585370d22a8"}); got != want {
		t.Errorf("identity = %v, want %v", got, want)
	}
}

func TestServerAddresses(t *testing.T) {
	for text, want := range map[string]string{
		"snake.example.org":                  "https://snake.example.org",
		"192.0.2.1:7777":                     "http://192.0.2.1:7777",
		"https://example.org/snake/r/BCDFGH": "https://example.org/snake",
	} {
		if c, err := NewClient(text, Identity{}); err != nil || c.Server() != want {
			t.Errorf("%q gave %v, %v; want %s", text, c, err, want)
		}
	}
	if _, err := NewClient("", Identity{}); err == nil {
		t.Error("an empty address was accepted")
	}
}
