package rival

import (
	"math"

	"github.com/snake/snake/engine"
)

// The parts of a position's score, in cells that the snake reaches first.
const (
	dangerCost    = 20 // for each point of danger
	shortfallCost = 10 // for each percent of the room needed that others can deny it
	trapBonus     = 5  // for each percent of the room needed that it can deny the opponent
	// appleBonus is for an apple that it can get to first.
	appleBonus = 30
	// detourCost is for each step away from food. It grows with hunger, or two
	// such rivals would face each other until the famine.
	detourCost  = 20
	hungerSteps = 2 // for each further cell of detourCost
	maxHunger   = 150
)

// Ruthless tries each of its moves against each reply of the nearest snake,
// and takes the one whose worst outcome leaves it the most ground.
type Ruthless struct {
	base
	length int // on its last turn
	hunger int // steps since it grew
}

// NewRuthless returns the third rival.
func NewRuthless(seed uint64) *Ruthless { return &Ruthless{base: newBase(seed, carefulDepth)} }

// Turn returns the next direction of snake me.
func (r *Ruthless) Turn(game *engine.Game, me int) engine.Direction {
	return r.decide(game, me, r.prepare(game, me))
}

// prepare reads the game, and returns the snake to play against.
func (r *Ruthless) prepare(game *engine.Game, me int) (opponent int) {
	r.update(game, me)
	r.orderSnakes(me)
	r.hunger = min(r.hunger+1, maxHunger)
	if length := r.snakes[me].length; length != r.length {
		r.length, r.hunger = length, 0
	}
	r.foodDistance.measure(&r.view, r.food, r.snakes[me].head)
	return r.nearest(me)
}

func (r *Ruthless) decide(game *engine.Game, me, opponent int) engine.Direction {
	head := r.snakes[me].head
	return r.choose(game, me, func(to cell) int {
		detour := (detourCost + r.hunger/hungerSteps) * r.foodDistance.detour(&r.view, head, to)
		return r.worstOutcome(move{me, to}, opponent) - dangerCost*r.danger(me, to) - detour
	})
}

// nobody is the opponent of a snake that is alone.
const nobody = -1

// nearest returns the living snake of another team that is closest to me.
func (r *Ruthless) nearest(me int) int {
	opponent, least := nobody, math.MaxInt
	for _, n := range r.order {
		if d := r.gridDistance(r.snakes[me].head, r.snakes[n].head); !r.mates(me, n) && d < least {
			opponent, least = n, d
		}
	}
	return opponent
}

func (r *Ruthless) worstOutcome(mine move, opponent int) int {
	worst := math.MaxInt
	if opponent != nobody {
		for _, reply := range r.moves(opponent) {
			r.race(mine, move{opponent, reply})
			held := r.flood.held[opponent]
			worst = min(worst, r.raceScore(mine.snake)+trapBonus*r.shortfall(opponent, held)-held)
		}
	}
	if worst == math.MaxInt {
		r.race(mine)
		return r.raceScore(mine.snake)
	}
	return worst
}

// raceScore is what snake me won in the last race.
func (r *Ruthless) raceScore(me int) int {
	held := r.flood.held[me]
	score := held - shortfallCost*r.shortfall(me, held)
	for _, apple := range r.food[:r.apples] {
		if c := r.flood.claims[apple]; c.step != 0 && int(c.snake) == me {
			score += appleBonus
		}
	}
	return score
}
