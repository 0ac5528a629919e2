package engine

// barChoices is the ways to bar one, two or all of three sides.
const barChoices = 7

var shields = hooks{wish: wishBars, complete: raiseBars, peril: hitBar}

func wishBars(a apple) apple {
	a.barred = true
	return a
}

// raiseBars leaves open a side with floor beside it, as every cell that is
// safe to block has, and bars some of the others.
func raiseBars(g *Game, a *apple) bool {
	if !a.barred {
		return true
	}
	floors := make([]Direction, 0, 4)
	for _, d := range Directions() {
		if g.staysOpen(g.layout.next(a.at, d)) {
			floors = append(floors, d)
		}
	}
	if len(floors) == 0 {
		return false // only a placed apple can be so hemmed in
	}
	choice := g.draw(len(floors) * barChoices)
	side := floors[choice/barChoices]
	for pattern := choice%barChoices + 1; pattern != 0; pattern >>= 1 {
		if side = side.clockwise(); pattern&1 != 0 {
			a.bars |= sideOf(side)
		}
	}
	return true
}

func hitBar(g *Game, m move) Cause {
	if m.found == AppleItem && g.appleAt(m.entered).bars.Has(m.heading.Opposite()) {
		return HitBar
	}
	return Playing
}
