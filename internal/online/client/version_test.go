package client

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

var (
	released = wire.FirstVersions
	// plain speaks the second protocol, but knows no twists.
	plain = wire.Versions{Protocol: wire.NewestProtocol, Rules: engine.RulesVersion}
	today = wire.Versions{}
)

func twisted(twists ...engine.Twist) Rules {
	rules := sized(12)
	rules.Twists = engine.TwistsOf(twists...)
	return rules
}

func onServer(t *testing.T, versions wire.Versions, test func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{Versions: versions})
		tb := newTable(t)
		tb.server = server
		test(tb)
	})
}

func (tb *table) createAs(versions wire.Versions, rules Rules) *player {
	tb.Helper()
	return tb.enter("Ann", func(c Config) (*Client, error) { c.Versions = versions; return Create(c, onlinetest.URL, rules) })
}

func (tb *table) joinAs(versions wire.Versions, name string) *player {
	tb.Helper()
	return tb.enter(name, func(c Config) (*Client, error) { c.Versions = versions; return Join(c, tb.players[0].lobby.Link, "") })
}

func (tb *table) wantNotices(p *player, want ...string) {
	tb.Helper()
	if tb.pass(time.Second); !slices.Equal(p.notices, want) || p.lobby.Status != Connected {
		tb.Errorf("%s is %v, and was told %q; want %q", p.lobby.Me.Name, p.lobby.Status, p.notices, want)
	}
}

func TestGamesOfEveryVersionPlayTheFirstRulesTogether(t *testing.T) {
	onServer(t, today, func(tb *table) {
		ann, bob, cat := tb.createAs(today, sized(12)), tb.joinAs(released, "Bob"), tb.joinAs(plain, "Cat")
		if a, b, c := ann.lobby.NewestRules, bob.lobby.NewestRules, cat.lobby.NewestRules; a != 2 || b != 1 || c != 1 {
			tb.Errorf("they may offer rules up to %d, %d and %d", a, b, c)
		}
		tb.readyAll()
		tb.untilAll("a round's end", func(p *player) bool { return len(p.endings()) > 0 })
		if ann.endings()[0] != bob.endings()[0] || ann.endings()[0] != cat.endings()[0] {
			tb.Error("they ended on different positions")
		}
	})
}

func TestTheHostIsToldWhoCannotFollowNewRules(t *testing.T) {
	onServer(t, today, func(tb *table) {
		ann, bob, cat, dan := tb.createAs(today, sized(12)), tb.joinAs(released, "Bob"), tb.joinAs(plain, "Cat"), tb.joinAs(today, "Dan")
		ann.SetRules(twisted(engine.Bricks))
		tb.wantNotices(ann, "Bob, Cat need a newer Snake to play those rules.")
		const update = "The host would like rules that are newer than your game. Update the game to play them."
		tb.wantNotices(bob, update)
		tb.wantNotices(cat, update)
		if tb.wantNotices(dan); dan.lobby.Rules.Twists != 0 {
			tb.Error("the rules changed all the same")
		}

		bob.Leave()
		cat.Leave()
		tb.pass(time.Second)
		ann.SetRules(twisted(engine.Bricks))
		tb.until("the new rules", func() bool { return dan.lobby.Rules.Twists != 0 })
	})
}

func TestAnOlderGameIsTurnedAwayOnlyWhileTheRulesNeedMore(t *testing.T) {
	onServer(t, today, func(tb *table) {
		ann := tb.createAs(today, twisted(engine.Bricks))
		if l := tb.joinAs(plain, "Bob").lobby; l.Status != Closed || !strings.Contains(l.Reason.String(), "Update the game") {
			tb.Errorf("Bob is %v: %q", l.Status, l.Reason)
		}
		tb.wantNotices(ann, "Bob needs a newer Snake to play those rules.")
		ann.SetRules(sized(12))
		tb.pass(time.Second)
		tb.wantNotices(tb.joinAs(released, "Bob"))
	})
}

func TestQuickMatchPassesOverRoomsThatAGameCannotPlay(t *testing.T) {
	onServer(t, today, func(tb *table) {
		quick := func(versions wire.Versions) *player {
			return tb.enter("Ann", func(c Config) (*Client, error) { c.Versions = versions; return Quick(c, onlinetest.URL) })
		}
		first := quick(today)
		first.SetRules(twisted(engine.Bricks))
		tb.pass(time.Second)
		if old := quick(released); old.lobby.Status != Connected || old.lobby.Code == first.lobby.Code || quick(today).lobby.Code != first.lobby.Code {
			tb.Errorf("the older game is %v in room %s", old.lobby.Status, old.lobby.Code)
		}
		tb.wantNotices(first)
	})
}

func TestANewGameOffersAnOlderServerOnlyWhatItPlays(t *testing.T) {
	for _, server := range []wire.Versions{released, plain} {
		onServer(t, server, func(tb *table) {
			ann := tb.createAs(today, sized(12))
			ann.SetRules(twisted(engine.Bricks))
			tb.wantNotices(ann, "This server is too old for your game. Ask its host to update it.")
			if ann.lobby.NewestRules != 1 || ann.lobby.Rules.Twists != 0 {
				tb.Errorf("the lobby is %+v", ann.lobby)
			}
		})
	}
}

func TestEachLaterRuleNeedsAnUpdate(t *testing.T) {
	apples, feast := sized(12), sized(12)
	apples.Apples, feast.Match = 10, engine.Feast
	for _, rules := range []Rules{twisted(engine.Dark), apples, feast} {
		onServer(t, today, func(tb *table) {
			tb.createAs(today, rules)
			if old, updated := tb.joinAs(released, "Bob").lobby, tb.joinAs(today, "Cat").lobby; old.Status != Closed || updated.Rules.Version() != 2 {
				tb.Errorf("under %+v Bob is %v, and Cat has %+v", rules.Rules, old.Status, updated.Rules.Rules)
			}
		})
	}
}
