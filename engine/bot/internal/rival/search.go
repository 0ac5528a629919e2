package rival

import (
	"cmp"
	"slices"

	"github.com/snake/snake/engine"
)

const (
	// lost is what dying costs. It is more than any position is worth.
	lost     = 1_000_000
	infinite = 4 * lost
	maxDepth = 12
	// searchBudget is how many cells the races of one turn may take in.
	searchBudget = 50_000
)

// The two sides of a search, and the owner of a cell that neither has been on.
const (
	us = iota
	them
	neither
)

// search is an alpha-beta search of two snakes' moves, played out on a copy of
// a view. It draws no food, and the other snakes only shrink from their tails.
type search struct {
	view *view
	// ground is the view's opens, with the cells that the two sides have entered since.
	ground []trail
	food   []foodKind
	sides  [2]side
	// grown counts each side's meals, which keep its trail for as many steps longer.
	grown [neither + 1]int16
	// bystanders are the heads of the other living snakes.
	bystanders []cell
	// mealsJump is set if a meal moves a head, which a search cannot follow.
	mealsJump bool

	budget int
	// hints holds the move that was last best, for each step and side. Trying it
	// first prunes most.
	hints     [maxDepth + 1][2]int
	territory territory
}

// trail says from which step a head may enter a cell, unless its owner grows.
type trail struct {
	opens int16
	owner uint8
}

type foodKind uint8

const (
	noFood foodKind = iota
	// treat is worth going to, but makes no snake grow.
	treat
	meal
)

type side struct {
	head cell
	// way is the heading's place in [engine.Directions].
	way int
	// length is as it was when the search began.
	length int
	// fed is the points for what it has taken since.
	fed int
}

func (s *search) reset(v *view, game *engine.Game, me, opponent int) {
	if len(s.ground) != len(v.opens) {
		s.ground, s.food = make([]trail, len(v.opens)), make([]foodKind, len(v.opens))
		s.bystanders, s.territory = make([]cell, 0, engine.MaxSnakes), newTerritory(len(v.opens))
	}
	twists := game.Rules().Twists
	s.view, s.budget, s.mealsJump = v, searchBudget, twists.Has(engine.Warp) || twists.Has(engine.Flip)
	for at, opens := range v.opens {
		s.ground[at] = trail{opens, neither}
	}
	for who, n := range [...]int{us: me, them: opponent} {
		snake := &v.snakes[n]
		s.sides[who] = side{head: snake.head, way: int(snake.heading - engine.Up), length: snake.length}
		for at := range game.Body(n) {
			if t := &s.ground[v.cell(at)]; t.opens != never {
				t.owner = uint8(who)
			}
		}
	}
	s.bystanders = s.bystanders[:0]
	for n, snake := range v.snakes {
		if snake.alive && n != me && n != opponent {
			s.bystanders = append(s.bystanders, snake.head)
		}
	}
	clear(s.food)
	for n, at := range v.food {
		if s.food[at] = treat; n < v.apples {
			s.food[at] = meal
		}
	}
}

// rank scores the candidates by the deepest search that the budget allows.
// Only the best scores are exact.
func (s *search) rank(ranked *candidates) {
	for depth := 1; depth <= maxDepth && ranked.count > 1; depth++ {
		next, best := *ranked, -infinite
		for n := range next.count {
			c := &next.all[n]
			c.score = s.reply(c.way, 1, depth, best+c.cost-1, infinite) - c.cost
			best = max(best, c.score)
		}
		// Against perfect play all is lost, so go by the search that still had hope.
		if depth > 1 && (s.budget < 0 || best < -lost*9/10) {
			return
		}
		*ranked = next
		slices.SortStableFunc(ranked.all[:ranked.count], func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		// One step more costs several times all that went before.
		if best > lost/2 || s.budget < searchBudget*2/3 {
			return
		}
	}
}

// choice returns what our best move in a step is worth.
func (s *search) choice(step, depth, alpha, beta int) int {
	best, first := -lost+step, s.hints[step][us]
	for turn := range 4 {
		if way := (first + turn) % 4; s.canGo(us, way, step) {
			if score := s.reply(way, step, depth, max(alpha, best), beta); score > best {
				best, s.hints[step][us] = score, way
			}
		}
		if best >= beta || s.budget < 0 {
			break
		}
	}
	return best
}

// reply returns what a move of ours is worth after their best one.
func (s *search) reply(ours, step, depth, alpha, beta int) int {
	worst, first := s.win(step), s.hints[step][them]
	for turn := range 4 {
		if way := (first + turn) % 4; s.canGo(them, way, step) {
			if score := s.play([2]int{ours, way}, step, depth, alpha, min(beta, worst)); score < worst {
				worst, s.hints[step][them] = score, way
			}
		}
		if worst <= alpha {
			break
		}
	}
	return worst
}

// win is what their death is worth: less, if it does not end the game.
func (s *search) win(step int) int {
	if len(s.bystanders) > 0 {
		return lost/8 - step
	}
	return lost - step
}

func (s *search) canGo(who, way, step int) bool {
	side := &s.sides[who]
	to := s.view.exits[side.head][way]
	return way != opposite(side.way) && s.isOpen(to, step) && (s.view.shunned[to] == everyHeading || !s.view.shunned[to].has(way))
}

func (s *search) isOpen(at cell, step int) bool {
	t := s.ground[at]
	return int(t.opens)+int(s.grown[t.owner]) <= step
}

func (s *search) length(who int) int { return s.sides[who].length + int(s.grown[who]) }

// play makes both moves of a step, searches on, and takes them back.
func (s *search) play(ways [2]int, step, depth, alpha, beta int) (score int) {
	to := [2]cell{s.view.exits[s.sides[us].head][ways[us]], s.view.exits[s.sides[them].head][ways[them]]}
	if to[us] == to[them] {
		return s.outcome(s.length(us) <= s.length(them), s.length(them) <= s.length(us), step)
	}
	sides, grown := s.sides, s.grown
	ground, food := [2]trail{s.ground[to[us]], s.ground[to[them]]}, [2]foodKind{s.food[to[us]], s.food[to[them]]}
	for who := range s.sides {
		s.eat(who, to[who], step)
	}
	// A tail that was about to leave stays, if its snake has just eaten.
	if weDie, theyDie := !s.isOpen(to[us], step), !s.isOpen(to[them], step); weDie || theyDie {
		score = s.outcome(weDie, theyDie, step)
	} else {
		for who := range s.sides {
			side := &s.sides[who]
			side.head, side.way, s.ground[to[who]] = to[who], ways[who], trail{int16(step + side.length), uint8(who)}
		}
		if step == depth || s.mealsJump && s.grown != grown {
			score = s.appraise(step)
		} else {
			score = s.choice(step+1, depth, alpha, beta)
		}
	}
	s.sides, s.grown = sides, grown
	for who, at := range to {
		s.ground[at], s.food[at] = ground[who], food[who]
	}
	return score
}

func (s *search) eat(who int, at cell, step int) {
	if s.food[at] != noFood {
		s.sides[who].fed += foodPoints - step*stepPoints
	}
	if s.food[at] == meal {
		s.grown[who]++
	}
	s.food[at] = noFood
}

// outcome is what a step is worth in which a snake dies. A draw is half a loss.
func (s *search) outcome(weDie, theyDie bool, step int) int {
	switch {
	case !weDie:
		return s.win(step)
	case theyDie && len(s.bystanders) == 0:
		return -lost / 2
	default:
		return -lost + step
	}
}
