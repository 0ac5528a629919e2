package rival

import (
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/dice"
)

// mind is what every rival has.
type mind struct {
	view
	flood flood
	scent scent
	dice  dice.Dice
	// order lists the snakes as they would win ties in a race.
	order []int
}

func newMind(seed uint64) mind {
	return mind{dice: dice.New(seed), order: make([]int, 0, engine.MaxSnakes)}
}

// choose returns the move of snake me that scores best. Among equals it keeps
// its heading, so as not to jitter, or else throws the dice.
func (m *mind) choose(me int, score func(to cell) int) engine.Direction {
	const straightOn = 2 // a liking above any that is thrown
	choice, best, bestLiking := engine.Straight, math.MinInt, 0
	for d, to := range m.moves(me) {
		liking := straightOn
		if d != m.snakes[me].heading {
			liking = m.dice.Below(straightOn)
		}
		if s := score(to); s > best || s == best && liking > bestLiking {
			choice, best, bestLiking = d, s, liking
		}
	}
	return choice
}

// safetyFirst scores a move so that a detour, which is at most faint, decides
// only between moves that are equally safe.
func safetyFirst(safety, detour int) int { return safety*(faint+1) - detour }
