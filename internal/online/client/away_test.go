package client

import (
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/internal/online/wire"
)

func (p *player) sees(other *player) wire.Member {
	return p.lobby.Members[slices.IndexFunc(p.lobby.Members, func(m wire.Member) bool { return m.ID == other.lobby.Me.ID })]
}

func TestARivalSteersOverASilentLinkAndThenHandsBack(t *testing.T) {
	for name, fault := range map[string]func(*onlinetest.Line){"both ways": (*onlinetest.Line).Silence, "one way": (*onlinetest.Line).Freeze} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(tb *table) {
				ann, bob := tb.create(sized(20)), tb.join("Bob")
				bob.autopilot(bot.Sharp)
				tb.readyAll()
				tb.until("play", func() bool { return ann.at(2) })
				n, began, tick := ann.lobby.Me.Snake, time.Now(), bob.frame().Game.Tick()
				fault(ann.line)
				tb.until("a warning", func() bool { return ann.lobby.Silent })
				if waited := time.Since(began); waited > 600*time.Millisecond {
					tb.Errorf("the warning took %v", waited)
				}
				tb.until("a rival", func() bool { return !bob.sees(ann).Connected })
				if steps := bob.frame().Game.Tick() - tick; steps > 6 {
					tb.Errorf("the rival took %d steps to come", steps)
				}
				// Turns that arrive seconds late would run her into herself.
				heading := ann.frame().Game.Snake(n).Heading
				for _, turn := range []engine.Direction{heading%4 + 1, heading.Opposite()} {
					ann.source.Steer(n, turn)
				}
				tb.pass(3*time.Second - time.Since(began))
				ann.line.Mend()
				tb.until("control", func() bool { return !ann.lobby.Silent && bob.sees(ann).Connected })
				tb.pass(2 * time.Second)
				if snake := bob.frame().Game.Snake(n); !snake.Alive() || bob.lobby.Round != 1 {
					tb.Fatalf("in round %d her snake is %+v", bob.lobby.Round, snake)
				}
				turns := tb.server.Stats().Turns
				bob.onFrame = nil
				ann.source.Steer(n, ann.frame().Game.Snake(n).Heading%4+1)
				if tb.pass(300 * time.Millisecond); tb.server.Stats().Turns == turns {
					tb.Error("her turn was not taken")
				}
			})
		})
	}
}

func TestAGoodLinkIsNeverCalledSilent(t *testing.T) {
	for _, speed := range []engine.Speed{0, engine.MaxSpeed} {
		simulate(t, func(tb *table) {
			rules := sized(12)
			rules.Speed = speed
			ann, bob := tb.create(rules), tb.join("Bob")
			bob.autopilot(bot.Gentle)
			tb.readyAll()
			tb.until("the end", func() bool { return ann.lobby.Silent || bob.lobby.Silent || ann.in(wire.Finished) })
			if !ann.in(wire.Finished) {
				tb.Errorf("at speed %d, the link was taken for silent in round %d", speed, ann.lobby.Round)
			}
		})
	}
}

func TestSilenceInTheLobbyIsShownAndReadyOutlastsADrop(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.create(sized(12)), tb.join("Bob")
		ann.Ready(true)
		tb.pass(3 * time.Second)
		ann.line.Silence()
		if tb.pass(2500 * time.Millisecond); !ann.lobby.Silent {
			tb.Error("there is no warning")
		}
		ann.line.Cut()
		bob.Ready(true)
		if tb.pass(time.Second); !bob.in(wire.Gathering) || !bob.sees(ann).Ready {
			tb.Fatalf("while Ann is away, Bob sees %+v", bob.lobby.Lobby)
		}
		ann.line.Mend()
		tb.until("the match", func() bool { return ann.at(1) && !ann.lobby.Silent })
	})
}

func (tb *table) restart(p *player) *player {
	tb.players = slices.DeleteFunc(tb.players, func(other *player) bool { return other == p })
	return tb.enter(p.lobby.Me.Name, func(c Config) (*Client, error) {
		c.Token = p.lobby.Token
		return Join(c, p.lobby.Link, "")
	})
}

func TestAMatchAmongFriendsGoesOnWhileAPhoneSleeps(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.create(sized(12)), tb.join("Bob")
		ann.SetRounds(wire.MaxToWin)
		tb.readyAll()
		tb.until("play", func() bool { return bob.at(1) })
		bob.Disconnect()
		if tb.pass(2 * wire.Grace); !ann.lobby.State.InMatch() || ann.lobby.Round < 3 {
			tb.Fatalf("Ann sees %+v", ann.lobby.Lobby)
		}
		if me := tb.restart(bob).lobby.Me; me.ID != bob.lobby.Me.ID || me.Snake != 1 || me.Wins < 2 {
			tb.Errorf("Bob came back as %+v", me)
		}
	})
}

func TestAStrangerWhoWasAwayTooLongGetsTheirSnakeBackFromTheRival(t *testing.T) {
	simulate(t, func(tb *table) {
		quick := func(c Config) (*Client, error) { return Quick(c, onlinetest.URL) }
		ann, bob := tb.enter("Ann", quick), tb.enter("Bob", quick)
		ann.SetRivals(1, bot.Gentle)
		ann.SetRounds(wire.MaxToWin)
		tb.readyAll()
		tb.until("play", func() bool { return bob.at(1) })
		bob.Disconnect()
		tb.until("a rival in Bob's seat", func() bool { owner, _ := ann.lobby.Owner(1); return owner.Rival })
		if me := tb.restart(bob).lobby.Me; me.Name != "Bob" || me.Snake != 1 {
			tb.Errorf("Bob came back as %+v", me)
		}
	})
}

func TestAPartyKeepsItsLooksTallyAndReplays(t *testing.T) {
	simulate(t, func(tb *table) {
		rules := sized(14)
		rules.Teams, rules.Twists = engine.Pairs, engine.TwistsOf(engine.Bricks)
		ann, bob, cat := tb.create(rules), tb.join("Bob"), tb.join("Cat")
		look := wire.Look{Head: "robot", Body: "unheard of", Color: "pink"}
		bob.SetProfile("Ann", look)
		ann.SetRounds(1)
		ann.MixTeams()
		tb.pass(time.Second)
		if seen := cat.sees(bob); seen.Name != "Ann 2" || seen.Look != look || cat.lobby.ToWin != 1 {
			tb.Errorf("Cat sees %+v, and first to %d", seen, cat.lobby.ToWin)
		}
		cat.autopilot(bot.Sharp)
		for matches := 1; matches <= 2; matches++ {
			tb.readyAll()
			tb.until("play", func() bool { return cat.at(1) })
			tb.until("the end", func() bool { return cat.lobby.Replay != nil })
			if tb.pass(time.Second); cat.frame().Phase != match.Over {
				tb.Fatal("the seed came before the round was over")
			}
			final, err := cat.lobby.Replay.Verify()
			if err != nil || final.Hash() != cat.frame().Game.Hash() || !slices.Equal(cat.lobby.Replay.Meta().Players, []string{"Ann", "Cat", "Ann 2"}) {
				tb.Errorf("the replay of %v differs from the round: %v", cat.lobby.Replay.Meta().Players, err)
			}
			if got := []int{ann.lobby.Me.Matches, cat.lobby.Me.Matches, bob.lobby.Me.Matches}; !slices.Equal(got, []int{matches, matches, 0}) {
				tb.Errorf("after %d matches the tally is %v", matches, got)
			}
		}
	})
}
