package leaderboard

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func TestCategoriesRead(t *testing.T) {
	for key, want := range map[string]string{
		"classic.open.20x20.solid.2.1":          "Classic · Open: 20x20 · Normal",
		"arcade.cage.30x30.wrap.7.3":            "Arcade · Cage: 30x30 · Wrap edges · Speed 7 · 3 apples",
		"rush.0123456789abcdef.12x12.solid.0.1": "Rush · Map 012345: 12x12 · Solid edges",
		"classic.open.20x20.solid.2":            "a category is MODE",
		"classic.<b>.20x20.solid.2.1":           `unknown map "<b>"`,
		"classic.open.20x20.solid.fast.1":       "a category's speed and apples are numbers",
		"daily.2026-02-30":                      `date "2026-02-30" is not in the calendar`,
		"daily.2026-12-25":                      "Daily 2026-12-25: ",
	} {
		c, err := ParseCategory(key)
		if err != nil && strings.HasPrefix(err.Error(), want) {
			continue
		}
		if err != nil || c.String() != key || !strings.HasPrefix(c.Title()+": "+c.Details(), want) {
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
		if again, err := ParseCategory(c.String()); err != nil || again != c || c.Title() == "" || c.Details() == "" {
			t.Errorf("%q gave %v, and then %v, %v", key, c, again, err)
		}
	})
}

const identityVersion1 = "1:5f0c1c1e-8a55-4a0e-9d3b-2b6f3f1d7a10:ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func TestIdentity(t *testing.T) {
	var read Identity
	if err := read.UnmarshalText([]byte(identityVersion1)); err != nil || read.Secret != "ABCDEFGHIJKLMNOPQRSTUVWXYZ" || read.Player[0] != 0x5f {
		t.Errorf("version 1 gave %v, %v", read, err)
	}
	kept := read
	for _, text := range []string{"", "2" + identityVersion1[1:], identityVersion1[:45]} {
		if read.UnmarshalText([]byte(text)) == nil || read != kept {
			t.Errorf("%q was read as %v", text, read)
		}
	}
	if a, b := NewIdentity(), NewIdentity(); a.Validate() != nil || a.Player == b.Player || a.Secret == b.Secret {
		t.Errorf("new identities are %v and %v", a, b)
	}
}

func FuzzIdentity(f *testing.F) {
	f.Add([]byte(identityVersion1))
	f.Fuzz(func(t *testing.T, text []byte) {
		var first, second Identity
		if first.UnmarshalText(text) != nil {
			return
		}
		written, _ := first.MarshalText()
		if err := second.UnmarshalText(written); err != nil || second != first {
			t.Errorf("%q gave %v, and then %v, %v", text, first, second, err)
		}
	})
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
