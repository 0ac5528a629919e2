package engine

import (
	"iter"
	"slices"
)

// Apples yields the apples' cells in row order.
func (g *Game) Apples() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, apple := range g.apples[:g.appleCount] {
			if !yield(g.layout.cell(apple)) {
				return
			}
		}
	}
}

func (g *Game) hasApple(i index) bool {
	return g.taken.has(i) && slices.Contains(g.apples[:g.appleCount], i)
}

func (g *Game) eat(n int, m *move) {
	s := &g.snakes[n]
	switch {
	case m.grows:
		apples := g.apples[:g.appleCount]
		at := slices.Index(apples, m.to)
		g.appleCount = len(slices.Delete(apples, at, at+1))
		s.apples++
		g.eaten++
		g.lastMeal = g.tick
		g.emit(Event{Kind: AteApple, Snake: n, Cell: g.layout.cell(m.to), Points: g.setup.Rules.Mode.applePoints()})
	case m.to == g.star.at:
		s.stars++
		g.lastMeal = g.tick
		g.removeStar()
		g.emit(Event{Kind: AteStar, Snake: n, Cell: g.layout.cell(m.to), Points: starPoints})
	}
}

func (g *Game) topUpApples() {
	for g.appleCount < g.setup.Rules.Apples {
		at := g.drawFreeCell()
		if at == nowhere {
			if g.star.at == nowhere || !g.floor().cells.has(g.star.at) {
				return
			}
			at = g.star.at
			g.expireStar()
		}
		g.addApple(at)
	}
}

func (g *Game) addApple(at index) {
	g.apples[g.appleCount] = at
	g.appleCount++
	slices.Sort(g.apples[:g.appleCount])
	g.taken.add(at)
}

// drawFreeCell picks uniformly among the free floor cells, or returns nowhere.
func (g *Game) drawFreeCell() index {
	cells := g.floor().cells
	free := cells.countWithout(g.taken)
	if free == 0 {
		return nowhere
	}
	return cells.nthWithout(g.taken, g.drawIndex(free))
}

func (g *Game) floor() *floor { return &g.layout.floors[g.announced] }
