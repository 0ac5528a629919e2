package client

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
)

// press is a turn as its player saw it.
type press struct {
	round, tick int
	cell        engine.Cell
	direction   engine.Direction
}

// pressKeys plays with a key at any moment of a step, up to its very end.
func pressKeys(tb *table, p *player, presses *[]press) {
	pilot, random := bot.NewRival(bot.Sharp, uint64(p.lobby.Me.ID)), rand.New(rand.NewPCG(uint64(p.lobby.Me.ID), 0))
	key := func() {
		f, n := p.frame(), p.lobby.Me.Snake
		if f.Phase != match.Running || !f.Game.Snake(n).Alive() || f.Gaze[n] != engine.Straight || f.Game.Status(n).Held > 0 {
			return
		}
		if d := pilot.Turn(f.Game, n); d.Turns(f.Game.Snake(n).Heading) {
			*presses = append(*presses, press{len(p.endings()), f.Game.Tick(), f.Game.Snake(n).Head, f.Game.HeadingAfter(n, d)})
			p.source.Steer(n, d)
		}
	}
	p.onFrame = func(f match.Frame) {
		if f.Stepped {
			time.AfterFunc(time.Duration(random.Int64N(int64(f.Span))), func() { tb.post(key) })
		}
	}
}

// truth returns the positions of each round, as a spectator was shown them.
func truth(spectator *player) (rounds []map[int]*engine.Game) {
	positions := map[int]*engine.Game{}
	for _, f := range spectator.frames {
		if positions[f.Game.Tick()] = f.Game; f.Phase == match.Over {
			rounds, positions = append(rounds, positions), map[int]*engine.Game{}
		}
	}
	return rounds
}

// enoughPresses leaves over 200 turns once those of crashed snakes are taken out.
const enoughPresses = 300

func (tb *table) readyPlayers() {
	for _, p := range tb.players[:3] {
		p.Ready(true)
	}
}

// seatThree makes a room of three players who press keys, and a spectator.
func (tb *table) seatThree(rules Rules) (presses [][]press, spectator *player) {
	presses = make([][]press, 3)
	for n := range presses {
		if n == 0 {
			tb.create(rules)
		} else {
			tb.join(fmt.Sprint("Player ", n))
		}
		pressKeys(tb, tb.players[n], &presses[n])
	}
	spectator = tb.join("Sue")
	spectator.Spectate()
	return presses, spectator
}

func TestTurnsHappenWhereTheyWereSeen(t *testing.T) {
	for name, change := range map[string]func(*Rules){
		"normal": func(*Rules) {},
		"hard":   func(r *Rules) { r.Rules = r.With(engine.Hard); r.Mode = engine.Arcade },
		"rush":   func(r *Rules) { r.Mode = engine.Rush },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(tb *table) {
				rules := sized(20)
				change(&rules)
				presses, spectator := tb.seatThree(rules)
				for len(slices.Concat(presses...)) < enoughPresses {
					tb.readyPlayers()
					tb.untilAll("a match", func(p *player) bool { return p.in(wire.Playing) })
					tb.untilAll("the end", func(p *player) bool { return p.in(wire.Finished) && p.frame().Phase == match.Over })
				}

				checkTurns(tb, presses, truth(spectator))
				for _, p := range tb.players {
					checkFrames(tb, p)
					if !slices.Equal(p.endings(), spectator.endings()) || !slices.Equal(p.events(), spectator.events()) {
						tb.Errorf("%s saw other endings or events than the spectator", p.lobby.Me.Name)
					}
					if winner, ok := p.lobby.Owner(p.lobby.MatchWinner); !ok || winner.Wins != 3 {
						tb.Errorf("the winner is %+v", winner)
					}
					if ping := p.lobby.Ping; ping < 110*time.Millisecond || ping > 190*time.Millisecond {
						tb.Errorf("the ping is %v", ping)
					}
				}
			})
		})
	}
}

// moved returns the way that a snake went in a step. Its heading afterwards does
// not tell, since a flip or an arrow may have turned it again.
func moved(from, to *engine.Game, snake int) engine.Direction {
	if segment, ok := to.Segment(from.Snake(snake).Head); ok && to.Status(snake).Held > 0 {
		if to.Status(snake).Waiting > 0 {
			return segment.In.Opposite()
		}
		return segment.Out
	}
	return to.Snake(snake).Heading
}

func checkTurns(tb *table, presses [][]press, rounds []map[int]*engine.Game) {
	made, kept := 0, 0
	for n, all := range presses {
		snake := tb.players[n].lobby.Me.Snake
		for _, p := range all {
			from, to := rounds[p.round][p.tick], rounds[p.round][p.tick+1]
			if to == nil || !from.Snake(snake).Alive() {
				continue // The snake had crashed, or the round had ended.
			}
			if made++; from.Snake(snake).Head == p.cell && moved(from, to, snake) == p.direction {
				kept++
			}
		}
	}
	stats := tb.server.Stats()
	tb.Logf("%d of %d turns were made where they were seen; %d came late", kept, made, stats.LateTurns)
	if made < 200 || kept*100 < made*99 {
		tb.Errorf("only %d of %d turns were made where they were seen", kept, made)
	}
}

// checkFrames holds a player's frames to what the play screen relies on.
func checkFrames(tb *table, p *player) {
	var last match.Frame
	for _, f := range p.frames {
		switch {
		case f.Before != nil && f.Before.Tick() != f.Game.Tick()-1:
			tb.Fatalf("tick %d glides from %d", f.Game.Tick(), f.Before.Tick())
		case f.Phase == match.Counting:
			if fresh := last.Phase != match.Counting; fresh && f.Count != 3 || !fresh && f.Count != last.Count-1 {
				tb.Fatalf("count %d follows %d", f.Count, last.Count)
			}
		case f.Stepped:
			if f.Game.Tick() != last.Game.Tick()+1 {
				tb.Fatalf("%s: tick %d follows %d", p.lobby.Me.Name, f.Game.Tick(), last.Game.Tick())
			}
			if gap := f.At.Sub(last.At.Add(last.Span)); last.Phase == match.Running && gap != 0 {
				tb.Fatalf("%s: tick %d glides %v after the last ended", p.lobby.Me.Name, f.Game.Tick(), gap)
			}
		case f.Phase == match.Running && f.Game.Tick() != last.Game.Tick():
			tb.Fatalf("tick %d came without a step", f.Game.Tick())
		}
		if f.Mistaken != nil && p.lobby.Me.Spectator {
			tb.Fatal("a spectator was shown a mistake")
		}
		last = f
	}
}

func TestAKeyShowsAtOnceAndOthersAreCorrected(t *testing.T) {
	simulate(t, func(tb *table) {
		ann, bob := tb.create(DefaultRules()), tb.join("Bob")
		tb.readyAll()
		tb.until("play", func() bool { return ann.at(2) })
		n, pressed := ann.lobby.Me.Snake, time.Now()
		was := ann.frame().Game.Snake(n)
		right := was.Heading%4 + 1
		ann.source.Steer(1-n, right)
		ann.source.Steer(n, was.Heading.Opposite())
		ann.source.Steer(n, right)
		ann.source.Steer(n, was.Heading.Opposite())
		tb.until("the eyes", func() bool { return ann.frame().Gaze[n] == right })
		if time.Since(pressed) != 0 || ann.frame().Gaze[1-n] != engine.Straight {
			tb.Errorf("the gaze is %v after %v", ann.frame().Gaze, time.Since(pressed))
		}
		tb.until("the U-turn", func() bool { return ann.at(4) })
		if got, want := ann.frame().Game.Snake(n).Head, was.Head.Moved(right).Moved(was.Heading.Opposite()); got != want {
			tb.Errorf("the head is at %v, want %v", got, want)
		}
		tb.pass(500 * time.Millisecond)
		corrected := func(f match.Frame) bool {
			return f.Mistaken != nil && f.Mistaken.Game.Snake(n).Head != f.Game.Snake(n).Head
		}
		if slices.ContainsFunc(ann.frames, corrected) || !slices.ContainsFunc(bob.frames, corrected) {
			tb.Error("Ann's snake should be corrected for Bob, and for him alone")
		}
	})
}
