package rival

import (
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/rng"
)

// base holds the state and the searches that every rival uses.
type base struct {
	view
	flood        flood
	foodDistance foodDistance
	lookahead    lookahead
	rng          rng.RNG
	// order lists the snakes as they would win ties in a race.
	order []int
}

func newBase(seed uint64, depth int) base {
	return base{lookahead: lookahead{depth: depth}, rng: rng.New(seed), order: make([]int, 0, engine.MaxSnakes)}
}

// choose returns the turn for the move of snake me that scores best. Among
// equals it keeps its heading, so as not to jitter, or else picks at random.
func (b *base) choose(game *engine.Game, me int, score func(to cell) int) engine.Direction {
	return b.chooseAmong(game, me, b.allowed(game, me), score)
}

func (b *base) chooseAmong(game *engine.Game, me int, allowed headings, score func(to cell) int) engine.Direction {
	const straightOn = 2 // above any random tie-break
	choice, best, bestTieBreak := engine.Straight, math.MinInt, 0
	for i, d := range engine.Directions() {
		if !allowed.has(i) {
			continue
		}
		to := b.exits[b.snakes[me].head][i]
		tieBreak := straightOn
		if d != b.snakes[me].heading {
			tieBreak = b.rng.Below(straightOn)
		}
		if s := score(to); s > best || s == best && tieBreak > bestTieBreak {
			choice, best, bestTieBreak = d, s, tieBreak
		}
	}
	return game.TurnFor(me, choice)
}

// allowed returns the headings that snake me chooses from. Under twists those
// are the ones that it survives longest, and of those the ones that it does not shun.
func (b *base) allowed(game *engine.Game, me int) (allowed headings) {
	s, best := &b.snakes[me], 1
	for i, d := range engine.Directions() {
		if !s.alive || d == s.heading.Opposite() {
			continue
		}
		to, rank := b.exits[s.head][i], 0
		switch {
		case !b.twisted && b.opens[to] <= 1:
			rank = 1
		case b.twisted && b.ground[to] != never:
			if rank = 2 * b.lookahead.survival(game, me, d); b.shunned[to].has(i) {
				rank--
			}
		}
		if rank > best {
			best, allowed = rank, 0
		}
		if rank == best {
			allowed |= 1 << i
		}
	}
	return allowed
}

// safetyFirst scores a move so that a detour, which is at most maxDetour, decides
// only between moves that are equally safe.
func safetyFirst(safety, detour int) int { return safety*(maxDetour+1) - detour }
