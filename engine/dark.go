package engine

// Dark changes what a player is shown, and nothing in a step.
const (
	darkLight = 3
	// An apple widens the light by appleLight, which fades a cell at a time.
	appleLight, fadeSteps = 3, 10
)

func (g *Game) light(p *player) int {
	switch {
	case !g.has(Dark):
		return 0
	case p.apples == 0:
		return darkLight
	default:
		return darkLight + max(appleLight-(g.tick-p.fedAt)/fadeSteps, 0)
	}
}

// Lit reports whether players are shown c, which must be on the board. In the
// [Dark] that is what lies round a head or straight on from it through a
// portal, and whatever glows. Otherwise, and once the game is over, it is all.
func (g *Game) Lit(c Cell) bool {
	if !g.has(Dark) || g.over {
		return true
	}
	at := g.layout.index(c)
	if g.taken.has(at) && g.kindAt(at).glows() {
		return true
	}
	for n := range g.bodyCount {
		if p := g.playerOf(n); p.cause == Playing && g.lights(g.bodies[n].head, g.light(p), c) {
			return true
		}
	}
	return false
}

func (g *Game) lights(head index, radius int, c Cell) bool {
	// The extra radius rounds the circle out to the middles of its edge cells.
	if gap := g.layout.gap(g.layout.cell(head), c); gap.X*gap.X+gap.Y*gap.Y <= radius*radius+radius {
		return true
	}
	if len(g.setup.Map.Portals) == 0 {
		return false
	}
	for _, d := range Directions() {
		for at, moves := head, 0; moves < darkLight && g.layout.open(at, g.hardened); moves++ {
			if at = g.layout.next(at, d); at == g.layout.index(c) {
				return true
			}
		}
	}
	return false
}

// glows reports whether an item shows in the [Dark]: food, and what leads to it.
func (k ItemKind) glows() bool {
	switch k {
	case NoItem, BrickItem, ToadstoolItem, MineItem, ClayItem, StoneItem, ArrowItem:
		return false
	default:
		return true
	}
}
