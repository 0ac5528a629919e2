package rival

// The parts of what a position is worth to Master.
const (
	// groundPoints is for reaching all the board first.
	groundPoints = 1000
	// foodPoints is for each piece of food taken, and claimPoints for each that
	// a side can reach first. Both are stepPoints less for each step to it.
	foodPoints, claimPoints, stepPoints = 900, 600, 12
	// crampPoints is for each percent that a side lacks of the room for its body.
	crampPoints = 30
	// leadPoints is for being the longer, and so winning any meeting of heads.
	leadPoints = 200
)

// territory is the scratch space of a search's races.
type territory struct {
	claims []claim
	queue  []cell
}

func newTerritory(cells int) territory {
	return territory{make([]claim, cells), make([]cell, 0, cells)}
}

// appraise returns what the position after a step is worth to us.
func (s *search) appraise(step int) int {
	held := s.race(step)
	worth := [2]int{}
	for who, side := range s.sides {
		needed := min(s.length(who)+2, raceBudget/8)
		worth[who] = side.fed + groundPoints*held[who]/len(s.territory.queue) - crampPoints*100*max(needed-held[who], 0)/needed
		if s.length(who) > s.length(them-who) {
			worth[who] += leadPoints
		}
	}
	// Only the nearest counts in full, since the others wait while a snake goes for it.
	var claimed, best [2]int
	for _, at := range s.view.food {
		if c := s.territory.claims[at]; s.food[at] != noFood && c.step != 0 && c.snake != neither {
			points := max(claimPoints-int(c.step)*stepPoints, 0)
			claimed[c.snake], best[c.snake] = claimed[c.snake]+points, max(best[c.snake], points)
		}
	}
	for who := range worth {
		worth[who] += best[who] + (claimed[who]-best[who])/4
	}
	return worth[us] - worth[them]
}

// race shares out the cells by who can get there first, as [base.race] does.
func (s *search) race(step int) (held [neither + 1]int) {
	claims, queue := s.territory.claims, s.territory.queue
	for _, at := range queue {
		claims[at] = claim{}
	}
	queue = queue[:0]
	enter := func(who int, head cell) {
		if claims[head].step == 0 {
			claims[head], queue = claim{int16(step), uint8(who)}, append(queue, head)
		}
	}
	first := them
	if s.length(us) > s.length(them) {
		first = us
	}
	enter(first, s.sides[first].head)
	enter(them-first, s.sides[them-first].head)
	for _, head := range s.bystanders {
		enter(neither, head)
	}
	exits := s.view.exits
	for n := 0; n < len(queue) && len(queue) < raceBudget; n++ {
		c := claims[queue[n]]
		c.step++
		for _, next := range &exits[queue[n]] {
			if claims[next].step == 0 && s.isOpen(next, int(c.step)) {
				claims[next], queue = c, append(queue, next)
				held[c.snake]++
			}
		}
	}
	s.territory.queue = queue
	s.budget -= len(queue)
	return held
}
