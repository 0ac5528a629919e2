package client

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
)

// phases says how to tell that a player is in each phase of a room.
var phases = map[string]func(*player) bool{
	"lobby":    func(p *player) bool { return p.in(wire.Gathering) },
	"count-in": func(p *player) bool { return p.frame().Phase == match.Counting },
	"round":    func(p *player) bool { return p.at(10) },
	"rest":     func(p *player) bool { return p.in(wire.Resting) },
	"result":   func(p *player) bool { return p.in(wire.Finished) },
}

// inEachPhase brings three players to a phase of their match, and runs a test.
func inEachPhase(t *testing.T, test func(tb *table, ann, bob, cat *player)) {
	t.Helper()
	for name, reached := range phases {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(tb *table) {
				ann, bob, cat := tb.create(sized(12)), tb.join("Bob"), tb.join("Cat")
				for _, p := range tb.players {
					p.autopilot(bot.Gentle)
				}
				if name != "lobby" {
					tb.readyAll()
				}
				tb.until(name, func() bool { return reached(ann) })
				test(tb, ann, bob, cat)
			})
		})
	}
}

// finish plays the present match to its end, or a new one if none is under way.
func (tb *table) finish(players ...*player) {
	tb.Helper()
	if !players[0].lobby.State.InMatch() {
		tb.readyAll()
		tb.until("a match", func() bool { return players[0].in(wire.Playing) })
	}
	tb.until("the end", func() bool { return players[0].in(wire.Finished) })
	tb.pass(time.Second)
	for _, p := range players {
		if f := p.frame(); f.Phase != match.Over || f.Game.Hash() != players[0].frame().Game.Hash() {
			tb.Errorf("%s ended on another position", p.lobby.Me.Name)
		}
	}
}

func TestADroppedPlayerGetsTheirSeatBack(t *testing.T) {
	inEachPhase(t, func(tb *table, ann, bob, cat *player) {
		was := ann.lobby.Me
		ann.line.Cut()
		tb.pass(13 * time.Second)
		if ann.lobby.Status != Reconnecting || bob.lobby.Members[0].Connected {
			tb.Errorf("Ann is %v, and Bob sees %+v", ann.lobby.Status, bob.lobby.Members[0])
		}
		ann.line.Mend()
		tb.until("Ann's return", func() bool { return ann.lobby.Status == Connected })
		if me := ann.lobby.Me; me.ID != was.ID || me.Snake != was.Snake || !me.Host {
			tb.Errorf("%+v came back as %+v", was, me)
		}
		tb.finish(bob, ann, cat)
	})
}

func TestTheRoomGoesOnWithoutAPlayerWhoVanishes(t *testing.T) {
	inEachPhase(t, func(tb *table, ann, bob, cat *player) {
		ann.line.Cut()
		tb.until("Ann to give up", func() bool { return ann.lobby.Status == Closed })
		if !strings.Contains(ann.lobby.Reason.String(), "lost") {
			tb.Errorf("the reason is %q", ann.lobby.Reason)
		}
		// Her place is kept for as long as her match lasts.
		tb.until("the match to end", func() bool { return !bob.lobby.State.InMatch() })
		if tb.pass(wire.Grace); !bob.lobby.Me.Host || slices.ContainsFunc(bob.lobby.Members, func(m wire.Member) bool { return m.Name == "Ann" }) {
			tb.Errorf("Bob sees %+v", bob.lobby.Members)
		}
		tb.finish(bob, cat)
	})
}

// duel is two players some way into a round.
func (tb *table) duel() (ann, bob *player) {
	ann, bob = tb.create(sized(20)), tb.join("Bob")
	ann.autopilot(bot.Sharp)
	bob.autopilot(bot.Sharp)
	tb.readyAll()
	tb.until("play", func() bool { return ann.at(40) })
	return ann, bob
}

func TestNoEventIsLostOrRepeatedByAFault(t *testing.T) {
	for name, fault := range map[string]func(*table, *player){
		"a drop":  func(tb *table, p *player) { p.line.Cut(); tb.pass(2 * time.Second); p.line.Mend() },
		"a stall": func(tb *table, p *player) { p.line.Freeze(); tb.pass(time.Second); p.line.Mend() },
		"a game that differs": func(_ *table, p *player) {
			p.do(func(s *session) {
				game := s.round.latest().Clone()
				game.Quit()
				s.round.confirmed[len(s.round.confirmed)-1] = game
			})
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(tb *table) {
				ann, bob := tb.duel()
				fault(tb, ann)
				tb.finish(bob, ann)
				if !slices.Equal(ann.events(), bob.events()) || !slices.Equal(ann.endings(), bob.endings()) {
					tb.Errorf("Ann saw %d events and %d endings, Bob %d and %d",
						len(ann.events()), len(ann.endings()), len(bob.events()), len(bob.endings()))
				}
			})
		})
	}
}

func TestASilentServerIsDialledAgain(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.duel()
		tick := ann.frame().Game.Tick()
		ann.line.Freeze()
		tb.until("Ann to notice", func() bool { return ann.lobby.Status == Reconnecting })
		if guessed := ann.frame().Game.Tick() - tick; guessed < 2 || guessed > 6 {
			tb.Errorf("she went on for %d steps without the server", guessed)
		}
		ann.line.Mend()
		tb.finish(bob, ann)
	})
}

func TestANewcomerCatchesUpAndPlaysTheRematch(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.duel()
		sue := tb.join("Sue")
		tb.until("a frame", func() bool { return sue.at(40) })
		if len(sue.frames[0].Events) != 0 || sue.lobby.Me.Snake != wire.None {
			tb.Errorf("Sue is %+v, and was given old events %v", sue.lobby.Me, sue.frames[0].Events)
		}
		tb.finish(ann, bob, sue)
		tb.readyAll()
		tb.until("the rematch", func() bool { return sue.frame().Phase == match.Counting })
		if l := sue.lobby; l.Me.Snake != 2 || l.Round != 1 || slices.ContainsFunc(l.Members, func(m wire.Member) bool { return m.Wins > 0 }) {
			tb.Errorf("the rematch begins with %+v", l.Lobby)
		}
	})
}
