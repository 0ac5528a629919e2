package engine

import "cmp"

// magnetMoves is the reach of a head. Walls stop an apple, but not the pull.
const magnetMoves = 6

var magnet = hooks{advance: drawApples}

func drawApples(g *Game) {
	if g.tick%2 != 0 {
		return
	}
	for n := range g.appleCount {
		if a := &g.apples[n]; g.roams(a) {
			if towards, heads := g.pull(a.at); heads == 1 {
				g.drawApple(a, towards)
			}
		}
	}
	g.sortApples()
}

// pull returns the offset to the nearest head in reach, and how many are as near.
func (g *Game) pull(at index) (towards Cell, heads int) {
	from, nearest := g.layout.cell(at), magnetMoves
	for n := range g.bodyCount {
		if g.playerOf(n).cause != Playing {
			continue
		}
		switch gap := g.layout.gap(from, g.layout.cell(g.bodies[n].head)); {
		case gap.moves() < nearest:
			towards, heads, nearest = gap, 1, gap.moves()
		case gap.moves() == nearest:
			towards, heads = gap, heads+1
		}
	}
	return towards, heads
}

// drawApple closes the longer side of the gap, or the other if that way is shut.
func (g *Game) drawApple(a *apple, gap Cell) {
	from := g.layout.cell(a.at)
	first, second := g.layout.offset(from, cmp.Compare(gap.X, 0), 0), g.layout.offset(from, 0, cmp.Compare(gap.Y, 0))
	if abs(gap.Y) > abs(gap.X) {
		first, second = second, first
	}
	switch {
	case g.suits(a, first):
		g.moveApple(a, first)
	case g.suits(a, second):
		g.moveApple(a, second)
	}
}
