package engine

// A mark lies a few pushes ahead of its crate, and then a few to one side.
const (
	fewestPushes = 2
	aheadChoices = 3
	asideChoices = 7 // from 3 to the left to 3 to the right
)

var crates = hooks{wish: wishCrate, complete: layMark, touch: pushCrate}

func wishCrate(a apple) apple {
	a.kind = CrateItem
	return a
}

// layMark finds a place by pushing the crate there in thought, so that the
// real one can always be brought to it.
func layMark(g *Game, a *apple) bool {
	if a.kind != CrateItem {
		return true
	}
	route := g.draw(4 * aheadChoices * asideChoices)
	heading, ahead, aside := Up+Direction(route%4), fewestPushes+route/4%aheadChoices, route/4/aheadChoices-asideChoices/2
	at := g.slide(a.at, heading, ahead)
	if heading = heading.clockwise(); aside < 0 {
		heading = heading.Opposite()
	}
	if at = g.slide(at, heading, abs(aside)); at == a.at {
		return false
	}
	a.aid = at
	g.put(at, item{kind: MarkItem})
	return true
}

// slide returns where up to so many pushes would bring a crate.
func (g *Game) slide(at index, heading Direction, pushes int) index {
	if !g.vacant(g.layout.next(at, heading.Opposite())) {
		return at
	}
	for ; pushes > 0 && g.vacant(g.layout.next(at, heading)); pushes-- {
		at = g.layout.next(at, heading)
	}
	return at
}

func pushCrate(g *Game, n int, m move) {
	if m.found != CrateItem {
		return
	}
	crate, to := g.appleAt(m.to), g.layout.next(m.to, m.heading)
	switch {
	case g.vacant(to):
		g.moveApple(crate, to)
		g.report(Pushed, n, to, CrateItem)
	case to != nowhere && g.items[to].kind == MarkItem && !g.segments[to].exists():
		g.openCrate(crate, to)
		g.report(Opened, n, to, CrateItem)
	default:
		g.removePortion(crate.number)
		g.report(Broke, n, m.to, CrateItem)
	}
	g.sortApples()
}

// openCrate leaves its own mark to the crate whose mark it took.
func (g *Game) openCrate(crate *apple, mark index) {
	for n := range g.appleCount {
		if other := &g.apples[n]; other.aid == mark {
			other.aid = crate.aid
		}
	}
	g.lift(mark, MarkItem)
	crate.kind, crate.aid = AppleItem, nowhere
	g.moveApple(crate, mark)
}
