package rival

import (
	"math"

	"github.com/snake/snake/engine"
)

// What Ruthless makes of a position, in cells of ground.
const (
	perilCost = 20 // for each point of peril
	crampCost = 10 // for each percent of its need that others can deny it
	trapWorth = 5  // for each percent of its need that it can deny the foe
	// appleWorth is for an apple that it can get to first.
	appleWorth = 30
	// detourCost is for each step away from food. It grows with hunger, or two
	// such rivals would face each other until the famine.
	detourCost  = 20
	hungerSteps = 2 // for each further cell of detourCost
	maxHunger   = 150
)

// Ruthless tries each of its moves against each reply of the nearest snake,
// and takes the one whose worst outcome leaves it the most ground.
type Ruthless struct {
	mind
	length int // on its last turn
	hunger int // steps since it grew
}

// NewRuthless returns the strongest rival.
func NewRuthless(seed uint64) *Ruthless { return &Ruthless{mind: newMind(seed)} }

// Turn returns the next direction of snake me.
func (r *Ruthless) Turn(game *engine.Game, me int) engine.Direction {
	r.look(game)
	r.lineUp(me)
	r.hunger = min(r.hunger+1, maxHunger)
	if length := r.snakes[me].length; length != r.length {
		r.length, r.hunger = length, 0
	}
	head, foe := r.snakes[me].head, r.nearest(me)
	r.scent.spread(&r.view, r.food, head)
	return r.choose(me, func(to cell) int {
		detour := (detourCost + r.hunger/hungerSteps) * r.scent.detour(&r.view, head, to)
		return r.worstOutcome(move{me, to}, foe) - perilCost*r.peril(me, to) - detour
	})
}

// nobody is the foe of a snake that is alone.
const nobody = -1

// nearest returns the living snake closest to me.
func (r *Ruthless) nearest(me int) int {
	foe, least := nobody, math.MaxInt
	for _, n := range r.order {
		if d := r.gridDistance(r.snakes[me].head, r.snakes[n].head); n != me && d < least {
			foe, least = n, d
		}
	}
	return foe
}

func (r *Ruthless) worstOutcome(mine move, foe int) int {
	worst := math.MaxInt
	if foe != nobody {
		for _, reply := range r.moves(foe) {
			r.race(mine, move{foe, reply})
			held := r.flood.held[foe]
			worst = min(worst, r.standing(mine.snake)+trapWorth*r.cramp(foe, held)-held)
		}
	}
	if worst == math.MaxInt {
		r.race(mine)
		return r.standing(mine.snake)
	}
	return worst
}

// standing is what snake me won in the last race.
func (r *Ruthless) standing(me int) int {
	held := r.flood.held[me]
	score := held - crampCost*r.cramp(me, held)
	for _, apple := range r.food[:r.apples] {
		if c := r.flood.claims[apple]; c.step != 0 && int(c.snake) == me {
			score += appleWorth
		}
	}
	return score
}
