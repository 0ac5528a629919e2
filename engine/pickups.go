package engine

const (
	applesPerPickup = 4
	snailSteps      = 30
	gemSteps        = 50
)

var pickups = hooks{touch: usePickup, expire: reportPickupGone, restock: layPickup}

func (k ItemKind) isPickup() bool { return k >= ScissorsItem && k <= GemItem }

// layPickup replaces any that is still there, as a star does.
func layPickup(g *Game) {
	if !g.passed(applesPerPickup) {
		return
	}
	if old := g.items[g.pickup].kind; old.isPickup() {
		g.lift(g.pickup, old)
		reportPickupGone(g, g.pickup, old)
	}
	at := g.findSite(site{})
	if at == nowhere {
		return
	}
	kind := ScissorsItem + ItemKind(g.draw(int(GemItem-ScissorsItem)+1))
	g.pickup = at
	g.putFor(at, kind, g.bonusSteps(at))
	g.emit(Event{Kind: Appeared, Cell: g.layout.cell(at), Item: kind})
}

func reportPickupGone(g *Game, at index, kind ItemKind) {
	if kind.isPickup() {
		g.emit(Event{Kind: Expired, Cell: g.layout.cell(at), Item: kind})
	}
}

func usePickup(g *Game, n int, m move) {
	if !m.found.isPickup() {
		return
	}
	g.pickUp(n, m)
	switch b, p := &g.bodies[n], g.playerOf(n); m.found {
	case ScissorsItem:
		if b.length > minLength {
			g.shorten(int(b.player), b.length/2)
		}
	case SnailItem:
		// Snakes share one pace, so they all slow down.
		p.slowedUntil, g.slowUntil = g.tick+snailSteps, g.tick+snailSteps
	default:
		p.doubledUntil = g.tick + gemSteps
	}
}
