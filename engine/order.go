package engine

// orderApples lie at once, whatever [Rules].Apples says.
const orderApples = 5

var order = hooks{portions: nextRound, wish: wishTurn, peril: fatal(LaterAppleItem, HitLaterApple), advance: callNext}

// nextRound asks for no more apples until the last has been eaten.
func nextRound(g *Game) int {
	if g.portions == 0 {
		return orderApples
	}
	return g.portions
}

func wishTurn(a apple) apple {
	a.later = a.number > 1
	return a
}

// callNext lets the lowest number be eaten.
func callNext(g *Game) {
	next := uint8(MaxPlacedApples)
	for n := range g.appleCount {
		next = min(next, g.apples[n].number)
	}
	for n := range g.appleCount {
		if a := &g.apples[n]; a.later && a.number == next {
			a.later = false
			g.setBlocked(a.at, a.blocks())
		}
	}
}
