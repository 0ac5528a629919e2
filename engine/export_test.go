package engine

import "strings"

// Stage sets up the position that a picture shows, in the marks of
// enginetest.Draw. Digits are the walls of tiers that are not yet announced,
// and portals pair up in row order. eaten is the count of apples so far.
func Stage(rules Rules, picture string, eaten int) (*Game, error) {
	rows := strings.Fields(picture)
	marks := strings.Join(rows, "")
	setup := &Setup{Rules: rules, Map: stagedMap(Size{len(rows[0]), len(rows)}, marks)}
	l, err := newLayout(setup.Map, rules.Edges)
	if err != nil {
		return nil, err
	}
	g := emptyGame(l.size)
	g.state = state{setup: setup, layout: l, rng: newRNG(0), star: noStar, eaten: eaten}
	setup.Rules.Snakes = 0
	for i, mark := range marks {
		switch {
		case mark == '@':
			g.addApple(index(i))
		case mark == '*':
			g.star = star{index(i), StagedStarSteps, StagedStarSteps}
			g.taken.add(index(i))
		case mark >= 'A' && mark < 'A'+MaxSnakes:
			setup.Rules.Snakes++
			g.stageSnake(int(mark-'A'), index(i), marks)
		}
	}
	var heads [MaxSnakes]index
	l.findFloors(g.heads(&heads), &g.flood)
	return g, nil
}

// StagedStarSteps is how long the star of a picture lasts.
const StagedStarSteps = 3

func stagedMap(size Size, marks string) Map {
	m := Map{Size: size}
	var ends []Cell
	for i, mark := range marks {
		switch c := size.Cell(i); mark {
		case '#':
			m.Walls = append(m.Walls, c)
		case '1', '2', '3', '4':
			for len(m.Tiers) <= int(mark-'1') {
				m.Tiers = append(m.Tiers, nil)
			}
			m.Tiers[mark-'1'] = append(m.Tiers[mark-'1'], c)
		case 'O':
			if ends = append(ends, c); len(ends) == 2 {
				m.Portals, ends = append(m.Portals, Portal{ends[0], ends[1]}), nil
			}
		}
	}
	return m
}

// stageSnake follows the arrows back from the head.
func (g *Game) stageSnake(n int, head index, marks string) {
	s := &g.snakes[n]
	*s = snake{head: head, tail: head, apples: 1 - StartLength}
	g.occupy(head, n, Up)
	for grew := true; grew; {
		grew = false
		for _, d := range Directions() {
			if behind := g.layout.next(s.tail, d.Opposite()); behind != nowhere && marks[behind] == " ^>v<"[d] {
				g.segments[s.tail].In = d
				g.occupy(behind, n, d)
				g.segments[behind].Out = d
				s.tail, s.apples, grew = behind, s.apples+1, true
				break
			}
		}
	}
	s.heading = g.segments[head].In
}

// SkipTo moves the counts of steps and turns on, to bring a limit near.
func (g *Game) SkipTo(tick, turns int) { g.tick, g.lastMeal, g.turns = tick, tick, turns }

// Draws returns the food generator's first results below n.
func Draws(seed uint64, n, count int) []int {
	r, draws := newRNG(seed), make([]int, count)
	for i := range draws {
		draws[i] = r.below(n)
	}
	return draws
}
