package rival

import (
	"cmp"
	"math"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/dice"
)

// raceBudget is the most cells that one race for ground takes in.
const raceBudget = 900

// What Ruthless makes of a position, in cells of ground.
var (
	contestedCost = 2000
	crampedCost   = 4000
	trapWorth     = 1000
	detourCost    = 20
	appleWorth    = 30
)

// Ruthless tries each of its moves against each reply of the nearest snake,
// and takes the one whose worst outcome leaves it the most ground.
type Ruthless struct {
	mind
	scent scent
	// order lists the living snakes, longest first, as they would win ties.
	order []int
}

// NewRuthless returns the strongest rival.
func NewRuthless(seed uint64) *Ruthless {
	return &Ruthless{mind: mind{dice: dice.New(seed)}, order: make([]int, 0, engine.MaxSnakes)}
}

// Turn returns the next direction of snake me.
func (r *Ruthless) Turn(game *engine.Game, me int) engine.Direction {
	r.look(game)
	r.rank(me)
	head, foe := r.snakes[me].head, r.nearest(me)
	r.scent.spread(&r.view, r.food, head)
	return r.choose(me, func(to cell) int {
		score := r.worstOutcome(me, to, foe) - detourCost*r.scent.detour(&r.view, head, to)
		if r.contested(me, to) {
			score -= contestedCost
		}
		need := r.need(me)
		return score - crampedCost*(need-r.room(to, need))/need
	})
}

// rank puts snake me behind its equals, since a tie would kill it.
func (r *Ruthless) rank(me int) {
	r.order = r.order[:0]
	for n, s := range r.snakes {
		if s.alive && n != me {
			r.order = append(r.order, n)
		}
	}
	r.order = append(r.order, me)
	slices.SortStableFunc(r.order, func(a, b int) int { return cmp.Compare(r.snakes[b].length, r.snakes[a].length) })
}

// nearest returns the living snake closest to me, or me if it is alone.
func (r *Ruthless) nearest(me int) int {
	foe, least := me, math.MaxInt
	for _, n := range r.order {
		if d := r.crowFlight(r.snakes[me].head, r.snakes[n].head); n != me && d < least {
			foe, least = n, d
		}
	}
	return foe
}

// need is the room in which snake n can be expected to live.
func (r *Ruthless) need(n int) int { return min(r.snakes[n].length+2, raceBudget/engine.MaxSnakes) }

func (r *Ruthless) worstOutcome(me int, to cell, foe int) int {
	worst := math.MaxInt
	for _, reply := range r.moves(foe) {
		if foe != me {
			worst = min(worst, r.outcome(me, to, foe, reply))
		}
	}
	if worst == math.MaxInt {
		return r.outcome(me, to, me, to)
	}
	return worst
}

// outcome races all snakes for the board, once me and foe have made their moves.
func (r *Ruthless) outcome(me int, to cell, foe int, reply cell) int {
	race := &r.flood
	race.reset(&r.view)
	for _, n := range r.order {
		switch n {
		case me:
			race.enter(n, to)
		case foe:
			race.enter(n, reply)
		default:
			for _, next := range r.moves(n) {
				race.enter(n, next)
			}
		}
	}
	race.spread(&r.view, raceBudget)

	score := race.held[me] - trapWorth*r.cramp(me)/100
	if foe != me {
		score += trapWorth*r.cramp(foe)/200 - race.held[foe]
	}
	for _, apple := range r.food[:r.apples] {
		if c := race.claims[apple]; c.step != 0 && int(c.snake) == me {
			score += appleWorth
		}
	}
	return score
}

// cramp is the percentage of its need that snake n lacked in the last race.
func (r *Ruthless) cramp(n int) int { return 100 * max(0, r.need(n)-r.flood.held[n]) / r.need(n) }
