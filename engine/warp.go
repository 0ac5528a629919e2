package engine

var warp = hooks{wish: wishPair, aim: aimAtExit, touch: linkAcrossWarp}

func wishPair(a apple) apple {
	a.paired = true
	return a
}

// exitOf returns the cell of the other apple of a pair, or else a's own.
func (g *Game) exitOf(a *apple) index {
	for n := range g.appleCount {
		if other := &g.apples[n]; other.number == a.number && other != a {
			return other.at
		}
	}
	return a.at
}

func aimAtExit(g *Game, m move) move {
	if m.found == AppleItem {
		m.to = g.exitOf(g.appleAt(m.entered))
	}
	return m
}

// linkAcrossWarp joins a head that has come out to the neck that has yet to go in.
func linkAcrossWarp(g *Game, n int, m move) {
	if m.to == m.entered {
		return
	}
	front, neck := g.bodies[n].front, g.layout.next(m.entered, m.heading.Opposite())
	g.segments[neck].links[front] |= warps
	g.segments[m.to].links[front^1] |= warps
	g.jumps[neck][front], g.jumps[m.to][front^1] = m.to, neck
	g.report(Warped, n, m.to, NoItem)
}
