package engine

var hunger = hooks{advance: starve}

func (g *Game) fullMeter() int { return 2 * (g.layout.size.Width + g.layout.size.Height) }

func starve(g *Game) {
	for n := range g.participants() {
		switch p, b := &g.players[n], &g.bodies[n]; {
		case p.cause != Playing || g.tick <= p.fedAt+g.fullMeter():
		case b.length > minLength:
			g.shorten(n, 1)
		default:
			g.kill(n, Starved, b.head)
		}
	}
}
