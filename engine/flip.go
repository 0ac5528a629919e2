package engine

// flipSteps is how long a snake waits after a flip, for its player to find it.
const flipSteps = 2

var flip = hooks{advance: flipEaters}

func flipEaters(g *Game) {
	for n := range g.bodyCount {
		if m, p := &g.moves[n], g.playerOf(n); m.survives() && m.grows {
			g.reverse(n)
			p.waitsUntil, p.heldUntil = g.tick+flipSteps, g.tick+flipSteps
		}
	}
}
