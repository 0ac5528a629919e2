package client

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
)

func TestATwistForOneSnakeIsRefusedWithItsReason(t *testing.T) {
	simulate(t, func(tb *table) {
		ann := tb.create(sized(12))
		ann.SetRules(twisted(engine.Zen))
		if tb.pass(time.Second); len(ann.notices) != 1 || !strings.Contains(ann.notices[0], "Zen") || ann.lobby.Rules.Twists != 0 {
			tb.Errorf("the notices are %q", ann.notices)
		}
	})
}

// Between them the mixes hold every twist that several snakes can play.
func TestTwistedTurnsHappenWhereTheyWereSeen(t *testing.T) {
	for _, mix := range []string{"flip,bricks,dark", "warp,mines,hunger", "arrows,poison,drift", "keys,statues,pickups", "crates", "order,magnet", "shields", "feast"} {
		t.Run(mix, func(t *testing.T) {
			rules := sized(20)
			var err error
			if mix == "feast" {
				rules.Match, rules.Apples, rules.Twists = engine.Feast, 10, engine.TwistsOf(engine.Flip)
			} else if rules.Twists, err = engine.ParseTwists(mix); err != nil {
				t.Fatal(err)
			}
			simulate(t, func(tb *table) {
				presses, spectator := tb.seatThree(rules)
				for rounds := 1; len(slices.Concat(presses...)) < enoughPresses; rounds++ {
					tb.readyPlayers()
					tb.untilAll("a round's end", func(p *player) bool { return len(p.endings()) == rounds })
					tb.pass(time.Second)
				}
				checkTurns(tb, presses, truth(spectator))
				for _, p := range tb.players {
					if checkFrames(tb, p); !slices.Equal(p.endings(), spectator.endings()) || !slices.Equal(p.events(), spectator.events()) {
						tb.Errorf("%s saw other endings or events than the spectator", p.lobby.Me.Name)
					}
				}
			})
		})
	}
}

func TestATurnAskedDuringAFlipIsMadeAfterIt(t *testing.T) {
	simulate(t, func(tb *table) {
		rules := sized(30)
		rules.Twists = engine.TwistsOf(engine.Flip)
		ann, bob, sue := tb.create(rules), tb.join("Bob"), tb.join("Sue")
		sue.Spectate()
		ann.autopilot(bot.Sharp)
		bob.autopilot(bot.Sharp)
		tb.readyAll()
		tb.until("a flip", func() bool { return ann.at(1) && ann.frame().Game.Status(0).Waiting == 2 })
		ann.onFrame = nil
		flipped := ann.frame().Game
		turn, first := flipped.Snake(0).Heading%4+1, flipped.Tick()+flipped.Status(0).Held+1
		ann.source.Steer(0, turn)
		tb.until("the eyes", func() bool { return ann.frame().Gaze[0] == turn })
		tb.until("the turn to be confirmed", func() bool { return sue.at(first) })
		if got := sue.frame().Game; got.Tick() != first || got.Snake(0).Head != flipped.Snake(0).Head.Moved(turn) {
			tb.Errorf("from %+v, a turn %v led to %+v", flipped.Snake(0), turn, got.Snake(0))
		}
	})
}

func TestAFeastKeepsItsPaceAndItsSeatsThroughCrashes(t *testing.T) {
	simulate(t, func(tb *table) {
		rules := sized(20)
		rules.Match = engine.Feast
		ann := tb.create(rules)
		ann.SetRivals(2, bot.Sharp)
		ann.Ready(true)
		tb.until("play", func() bool { return ann.at(1) })
		began := time.Now()
		// Ann does not steer, and so crashes again and again.
		tb.until("the round's end", func() bool { return ann.frame().Phase == match.Over })
		if took := time.Since(began).Round(time.Second); took != 90*time.Second {
			tb.Errorf("the round took %v", took)
		}
		comebacks := 0
		for _, e := range ann.events() {
			if e.Kind == engine.CameBack && e.Snake == 0 {
				comebacks++
			}
		}
		tb.until("the score", func() bool { return ann.in(wire.Resting) })
		if winner, _ := ann.lobby.Owner(ann.lobby.RoundWinner); comebacks < 10 || !winner.Rival || winner.Wins != 1 {
			tb.Errorf("Ann came back %d times, and %+v won", comebacks, winner)
		}
		checkFrames(tb, ann)
	})
}
