package engine

var zen = hooks{settle: stopShort}

// stopShort calls a crash off. A snake with no way out loses a cell, and one
// with none to lose turns round.
func stopShort(g *Game) {
	p, m := &g.players[0], g.moves[0]
	wasStopped := p.stopped
	if p.stopped = m.active && m.crash != Playing; !p.stopped {
		return
	}
	if !wasStopped {
		g.report(Stopped, 0, g.bodies[0].head, NoItem)
	}
	p.heldUntil = 0
	for n := range g.bodyCount {
		g.bodies[n].heading = g.awayFromNeck(&g.bodies[n])
	}
	switch {
	case g.hasWayOut():
	case g.bodies[0].length > minLength:
		g.shorten(0, 1)
	default:
		for n := range g.bodyCount {
			g.reverse(n)
		}
	}
	for n := range g.bodyCount {
		g.moves[n] = move{heading: g.bodies[n].heading, turned: m.turned}
	}
}

func (g *Game) hasWayOut() bool {
	right := g.bodies[0].heading.clockwise()
	return !g.WouldCrash(0, Turns{right}) || !g.WouldCrash(0, Turns{right.Opposite()}) || !g.WouldCrash(0, Turns{})
}
