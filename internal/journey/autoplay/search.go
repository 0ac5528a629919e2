package autoplay

import (
	"iter"
	"slices"

	"github.com/snake/snake/engine"
)

// What a route costs. A person prefers straight lines, and would rather not
// turn at the last moment before something deadly.
const (
	stepCost       = 2
	turnCost       = 2
	lastMomentCost = 3
	// maxCost bounds a search, and is far beyond any route on a level's board.
	maxCost = 1023
)

// A state is a cell and the heading with which it was entered: 4*cell + heading.
type visit struct {
	search, cost, steps, previous int32
}

// search finds the cheapest routes from the player's head to its targets.
type search struct {
	*board
	visits []visit
	// number tells this search's visits from those of earlier ones.
	number int32
	// byCost holds the states that wait to be expanded.
	byCost  [maxCost + 1][]int32
	dearest int
	route   []engine.Direction
}

func newSearch(b *board) *search {
	return &search{board: b, visits: make([]visit, 4*len(b.cells))}
}

// routes yields ways to a target, the cheapest first. Each is valid until the next.
func (s *search) routes(game *engine.Game, t *targets) iter.Seq[[]engine.Direction] {
	return func(yield func([]engine.Direction) bool) {
		for cost := range s.dearest + 1 {
			s.byCost[cost] = s.byCost[cost][:0]
		}
		s.number++
		s.dearest = 0
		me := game.Snake(player)
		s.reach(4*s.size.Index(me.Head)+headingNumber(me.Heading), visit{previous: nowhere})
		for cost := 0; cost <= s.dearest; cost++ {
			for _, state := range s.byCost[cost] {
				switch v := s.visits[state]; {
				case int(v.cost) != cost: // it has since been reached more cheaply
				case v.steps > 0 && t.reached(int(state/4), int(state%4), int(v.steps)):
					if !yield(s.routeTo(state)) {
						return
					}
				default:
					s.expand(game, t, int(state))
				}
			}
		}
	}
}

func (s *search) expand(game *engine.Game, t *targets, state int) {
	from, heading, v := state/4, state%4, s.visits[state]
	steps := int(v.steps) + 1
	forced := t.cells[from].forced
	for h, to := range s.exits[from] {
		if h == opposite(heading) || to == nowhere || s.opens[to] > steps || forced != engine.Straight && forced != headings[h] {
			continue
		}
		cost := int(v.cost) + stepCost
		if next := s.visits[4*to+h]; next.search == s.number && int(next.cost) <= cost || s.deadly(game, to, h) {
			continue
		}
		if h != heading {
			cost += turnCost
			if ahead := s.exits[from][heading]; ahead == nowhere || s.opens[ahead] > steps {
				cost += lastMomentCost
			}
		}
		s.reach(4*to+h, visit{cost: int32(cost + t.toll(to, h, steps)), steps: int32(steps), previous: int32(state)})
	}
}

func (s *search) reach(state int, v visit) {
	if old := s.visits[state]; v.cost > maxCost || old.search == s.number && old.cost <= v.cost {
		return
	}
	v.search = s.number
	s.visits[state] = v
	s.byCost[v.cost] = append(s.byCost[v.cost], int32(state))
	s.dearest = max(s.dearest, int(v.cost))
}

func (s *search) routeTo(state int32) []engine.Direction {
	s.route = s.route[:0]
	for ; s.visits[state].previous != nowhere; state = s.visits[state].previous {
		s.route = append(s.route, headings[state%4])
	}
	slices.Reverse(s.route)
	return s.route
}
