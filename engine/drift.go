package engine

var drift = hooks{complete: launch, advance: driftApples}

func launch(g *Game, a *apple) bool {
	diagonal := int8(g.draw(4))
	a.dx, a.dy = diagonal&1*2-1, diagonal&2-1
	return true
}

func driftApples(g *Game) {
	if g.tick%2 != 0 {
		return
	}
	for n := range g.appleCount {
		a := &g.apples[n]
		if !g.roams(a) {
			continue
		}
		// Within its reach, a magnet is the stronger.
		if g.has(Magnet) {
			if _, heads := g.pull(a.at); heads > 0 {
				continue
			}
		}
		g.driftApple(a)
	}
	g.sortApples()
}

// driftApple goes on, or else bounces sideways, or else back. It does not slip
// between two things that meet at a corner.
func (g *Game) driftApple(a *apple) {
	from := g.layout.cell(a.at)
	for _, bounce := range [...][2]int8{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
		dx, dy := a.dx*bounce[0], a.dy*bounce[1]
		to := g.layout.offset(from, int(dx), int(dy))
		if g.suits(a, to) && (g.vacant(g.layout.offset(from, int(dx), 0)) || g.vacant(g.layout.offset(from, 0, int(dy)))) {
			a.dx, a.dy = dx, dy
			g.moveApple(a, to)
			return
		}
	}
}
