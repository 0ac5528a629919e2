package engine

const (
	stoneSteps = 40
	// crackedSteps are the last of those.
	crackedSteps = 10
)

var statues = hooks{peril: hitStone, touch: turnToStone}

// hitStone covers the clay under a tail, which sets before a head can follow it.
func hitStone(_ *Game, m move) Cause {
	if m.found == StoneItem || m.found == ClayItem {
		return HitStone
	}
	return Playing
}

func turnToStone(g *Game, n int, m move) {
	b := &g.bodies[n]
	if !m.grows {
		if !m.stretches && g.items[b.left].kind == ClayItem {
			g.putFor(b.left, StoneItem, stoneSteps)
		}
		return
	}
	for at := range g.cellsOf(b) {
		switch g.items[at].kind {
		case ClayItem:
			return // the rest is clay from an earlier meal
		case NoItem, ArrowItem:
			g.put(at, item{kind: ClayItem})
		}
	}
}
