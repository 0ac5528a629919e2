package client

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/room"
	"github.com/snake/snake/internal/online/wire"
)

// No rules of a second version exist, so here five apples stand for them.
var (
	released = wire.Build{Versions: wire.FirstVersions}
	today    = wire.Build{Versions: wire.Versions{Protocol: wire.NewestProtocol, Rules: 1}}
	later    = wire.Build{
		Versions: wire.Versions{Protocol: wire.NewestProtocol, Rules: 2},
		RulesVersion: func(r wire.Rules) int {
			if r.Apples == 5 {
				return 2
			}
			return 1
		},
	}
)

func laterRules() Rules {
	rules := sized(12)
	rules.Apples = 5
	return rules
}

func onServer(t *testing.T, build wire.Build, test func(*table)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		server := onlinetest.Serve(t, room.Config{Build: build})
		tb := newTable(t)
		tb.server = server
		test(tb)
	})
}

func (tb *table) createAs(build wire.Build, rules Rules) *player {
	tb.Helper()
	return tb.enter("Ann", func(c Config) (*Client, error) { c.Build = build; return Create(c, onlinetest.URL, rules) })
}

func (tb *table) joinAs(build wire.Build, name string) *player {
	tb.Helper()
	return tb.enter(name, func(c Config) (*Client, error) { c.Build = build; return Join(c, tb.players[0].lobby.Link, "") })
}

func (tb *table) wantNotices(p *player, want ...string) {
	tb.Helper()
	if tb.pass(time.Second); !slices.Equal(p.notices, want) || p.lobby.Status != Connected {
		tb.Errorf("%s is %v, and was told %q; want %q", p.lobby.Me.Name, p.lobby.Status, p.notices, want)
	}
}

func TestGamesOfEveryVersionPlayTheFirstRulesTogether(t *testing.T) {
	onServer(t, later, func(tb *table) {
		ann, bob, cat := tb.createAs(later, sized(12)), tb.joinAs(released, "Bob"), tb.joinAs(today, "Cat")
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
	onServer(t, later, func(tb *table) {
		ann, bob, cat, dan := tb.createAs(later, sized(12)), tb.joinAs(released, "Bob"), tb.joinAs(today, "Cat"), tb.joinAs(later, "Dan")
		ann.SetRules(laterRules())
		tb.wantNotices(ann, "Bob, Cat need a newer Snake to play those rules.")
		const update = "The host would like rules that are newer than your game. Update the game to play them."
		tb.wantNotices(bob, update)
		tb.wantNotices(cat, update)
		if tb.wantNotices(dan); dan.lobby.Rules.Apples != 3 {
			tb.Error("the rules changed all the same")
		}

		bob.Leave()
		cat.Leave()
		tb.pass(time.Second)
		ann.SetRules(laterRules())
		tb.until("the new rules", func() bool { return dan.lobby.Rules.Apples == 5 })
	})
}

func TestAnOlderGameIsTurnedAwayOnlyWhileTheRulesNeedMore(t *testing.T) {
	onServer(t, later, func(tb *table) {
		ann := tb.createAs(later, laterRules())
		if l := tb.joinAs(today, "Bob").lobby; l.Status != Closed || !strings.Contains(l.Reason.String(), "Update the game") {
			tb.Errorf("Bob is %v: %q", l.Status, l.Reason)
		}
		tb.wantNotices(ann, "Bob needs a newer Snake to play those rules.")
		ann.SetRules(sized(12))
		tb.pass(time.Second)
		tb.wantNotices(tb.joinAs(released, "Bob"))
	})
}

func TestQuickMatchPassesOverRoomsThatAGameCannotPlay(t *testing.T) {
	onServer(t, later, func(tb *table) {
		quick := func(build wire.Build) *player {
			return tb.enter("Ann", func(c Config) (*Client, error) { c.Build = build; return Quick(c, onlinetest.URL) })
		}
		first := quick(later)
		first.SetRules(laterRules())
		tb.pass(time.Second)
		if old := quick(released); old.lobby.Status != Connected || old.lobby.Code == first.lobby.Code || quick(later).lobby.Code != first.lobby.Code {
			tb.Errorf("the older game is %v in room %s", old.lobby.Status, old.lobby.Code)
		}
		tb.wantNotices(first)
	})
}

func TestANewGameOffersAnOlderServerOnlyWhatItPlays(t *testing.T) {
	for _, server := range []wire.Build{released, today} {
		onServer(t, server, func(tb *table) {
			ann := tb.createAs(later, sized(12))
			ann.SetRules(laterRules())
			tb.wantNotices(ann, "This server is too old for your game. Ask its host to update it.")
			if ann.lobby.NewestRules != 1 || ann.lobby.Rules.Apples != 3 {
				tb.Errorf("the lobby is %+v", ann.lobby)
			}
		})
	}
}
