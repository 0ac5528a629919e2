package engine

// poisonSteps is how long [Game.TurnFor] reverses the turns.
const poisonSteps = 15

var poison = hooks{touch: eatToadstool, restock: moveToadstools}

func eatToadstool(g *Game, n int, m move) {
	if m.found == ToadstoolItem {
		g.pickUp(n, m)
		g.playerOf(n).poisonedUntil = g.tick + poisonSteps
	}
}

func moveToadstools(g *Game) {
	if g.eaten == g.eatenBefore && g.tick > 0 {
		return
	}
	for _, at := range g.toadstools {
		g.lift(at, ToadstoolItem)
	}
	for n := range min(g.portions, len(g.toadstools)) {
		if at := g.findSite(site{clear: true}); at != nowhere {
			g.toadstools[n] = at
			g.put(at, item{kind: ToadstoolItem})
		}
	}
}
