package rival

import (
	"math"

	"github.com/snake/snake/engine"
)

// The costs of a first move that its search cannot see.
const (
	// masterDetourCost is for each step away from food, which may lie beyond a
	// race's reach, or be of use from one side only.
	masterDetourCost = 10
	// bystanderCost is for a move that a third snake may make fatal.
	bystanderCost = lost / 2
)

// Master searches several steps ahead against the nearest snake, which it
// takes to know each of its moves. With nobody to play against, it is Ruthless.
type Master struct {
	Ruthless
	search search
}

// NewMaster returns the strongest rival.
func NewMaster(seed uint64) *Master { return &Master{Ruthless: *NewRuthless(seed)} }

// Turn returns the next direction of snake me.
func (m *Master) Turn(game *engine.Game, me int) engine.Direction {
	opponent := m.prepare(game, me)
	if opponent == nobody || !m.snakes[me].alive {
		return m.decide(game, me, opponent)
	}
	head, allowed := m.snakes[me].head, m.allowed(game, me)
	var candidates candidates
	for i, to := range m.exits[head] {
		if allowed.has(i) {
			cost := masterDetourCost * m.foodDistance.detour(&m.view, head, to)
			if m.contestedBesides(me, opponent, to) {
				cost += bystanderCost
			}
			candidates.add(candidate{way: i, to: to, cost: cost})
		}
	}
	m.search.reset(&m.view, game, me, opponent)
	m.search.rank(&candidates)
	return m.chooseAmong(game, me, allowed, candidates.scoreOf)
}

// candidate is a first move.
type candidate struct {
	// way is the heading's place in [engine.Directions].
	way int
	to  cell
	// cost is what the search cannot see, and score is its result less that.
	cost, score int
}

type candidates struct {
	all   [3]candidate
	count int
}

func (c *candidates) add(next candidate) {
	c.all[c.count] = next
	c.count++
}

func (c *candidates) scoreOf(to cell) int {
	for _, candidate := range c.all[:c.count] {
		if candidate.to == to {
			return candidate.score
		}
	}
	return math.MinInt
}
