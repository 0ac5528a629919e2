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
	rng          rng.RNG
	// order lists the snakes as they would win ties in a race.
	order []int
}

func newBase(seed uint64) base {
	return base{rng: rng.New(seed), order: make([]int, 0, engine.MaxSnakes)}
}

// choose returns the move of snake me that scores best. Among equals it keeps
// its heading, so as not to jitter, or else picks at random.
func (b *base) choose(me int, score func(to cell) int) engine.Direction {
	const straightOn = 2 // above any random tie-break
	choice, best, bestTieBreak := engine.Straight, math.MinInt, 0
	for d, to := range b.moves(me) {
		tieBreak := straightOn
		if d != b.snakes[me].heading {
			tieBreak = b.rng.Below(straightOn)
		}
		if s := score(to); s > best || s == best && tieBreak > bestTieBreak {
			choice, best, bestTieBreak = d, s, tieBreak
		}
	}
	return choice
}

// safetyFirst scores a move so that a detour, which is at most maxDetour, decides
// only between moves that are equally safe.
func safetyFirst(safety, detour int) int { return safety*(maxDetour+1) - detour }
