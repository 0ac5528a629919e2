package engine

const (
	maxArrows = 32
	// An arrow's detail is its slot in the ring, and below that its heading.
	arrowHeadingBits = 3
)

var arrows = hooks{peril: hitArrow, touch: obeyArrow, advance: leaveArrows}

// arrowRing holds the cells of the latest turns.
type arrowRing struct {
	cells [maxArrows]index
	next  uint8
}

func (it item) arrowHeading() Direction { return Direction(it.detail % (1 << arrowHeadingBits)) }

func hitArrow(g *Game, m move) Cause {
	if m.found == ArrowItem && g.items[m.entered].arrowHeading() == m.heading.Opposite() {
		return HitArrow
	}
	return Playing
}

// obeyArrow turns the snake at once, and holds it to that for its next step.
func obeyArrow(g *Game, n int, m move) {
	if m.found != ArrowItem {
		return
	}
	heading, p := g.items[m.to].arrowHeading(), g.playerOf(n)
	g.pickUp(n, m)
	if p.heldUntil = g.tick + 1; heading != m.heading {
		p.spins++
	}
	for other := range g.bodyCount {
		if b := &g.bodies[other]; other == n {
			b.heading = heading
		} else if b.player == g.bodies[n].player {
			b.heading = heading.Opposite()
		}
	}
}

func leaveArrows(g *Game) {
	var buffer [MaxSnakes]int
	for _, n := range g.movers(&buffer) {
		if m := &g.moves[n]; m.turned {
			g.leaveArrow(g.layout.next(m.entered, m.heading.Opposite()), m.heading)
		}
	}
}

func (g *Game) leaveArrow(at index, heading Direction) {
	ring := &g.arrows
	if oldest := ring.cells[ring.next]; g.items[oldest].detail>>arrowHeadingBits == ring.next {
		g.lift(oldest, ArrowItem)
	}
	// A cell that the snake has already shed gets none, as a head may be beside it.
	if kind := g.items[at].kind; (kind == NoItem || kind == ArrowItem) && g.segments[at].exists() {
		g.put(at, item{kind: ArrowItem, detail: ring.next<<arrowHeadingBits | uint8(heading)})
	}
	ring.cells[ring.next], ring.next = at, (ring.next+1)%maxArrows
}
