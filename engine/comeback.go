package engine

import (
	"cmp"
	"slices"
)

// After a crash in a [Feast], a place is marked and then the snake comes back.
const (
	markMillis     = 1000
	comebackMillis = 2000
	// warningMillis is the least time for which a mark shows.
	warningMillis = 500
)

// comeback is a crashed snake's way back onto the board.
type comeback struct {
	crashedAt, markedAt int64
	head                index
	// heading is Straight while no place is marked.
	heading Direction
}

func (c comeback) start(l *layout) Start { return Start{l.cell(c.head), c.heading} }

// bringBack serves those who have waited longest first.
func bringBack(g *Game) {
	waiting := make([]int, 0, MaxSnakes)
	for n := range g.participants() {
		if g.bodies[n].removed && g.elapsedMillis >= g.players[n].comeback.crashedAt+markMillis {
			waiting = append(waiting, n)
		}
	}
	slices.SortFunc(waiting, func(a, b int) int {
		return cmp.Or(cmp.Compare(g.players[a].comeback.crashedAt, g.players[b].comeback.crashedAt), cmp.Compare(g.bodies[a].head, g.bodies[b].head))
	})
	for _, n := range waiting {
		switch c := &g.players[n].comeback; {
		case c.heading == Straight:
			g.markComeback(c)
		case g.elapsedMillis < max(c.crashedAt+comebackMillis, c.markedAt+warningMillis):
		case g.startFree(c.head, c.heading):
			g.comeBack(n)
		default:
			g.markComeback(c)
		}
	}
}

// markComeback picks the free start that is farthest from every head, or of
// equals the first in row order.
func (g *Game) markComeback(c *comeback) {
	var buffer [MaxSnakes]index
	heads, farthest := g.heads(&buffer), -1
	*c = comeback{crashedAt: c.crashedAt}
	best := *c
	for _, start := range g.starts() {
		head, distance := g.layout.index(start.Head), 2*MaxSide
		for _, other := range heads {
			distance = min(distance, g.layout.gap(start.Head, g.layout.cell(other)).moves())
		}
		better := distance > farthest || distance == farthest && head < best.head
		if better && !g.marked(head) && g.startFree(head, start.Heading) {
			best, farthest = comeback{c.crashedAt, g.elapsedMillis, head, start.Heading}, distance
		}
	}
	*c = best
}

func (g *Game) marked(head index) bool {
	for n := range g.participants() {
		if c := &g.players[n].comeback; c.heading != Straight && c.head == head {
			return true
		}
	}
	return false
}

// startFree reports whether a start has its room, and a body on it would lie
// neither beside a head nor just ahead of one.
func (g *Game) startFree(head index, heading Direction) bool {
	var buffer laneBuffer
	lane, _ := g.layout.lane(head, heading, &buffer)
	if slices.ContainsFunc(lane, func(at index) bool { return g.segments[at].exists() }) {
		return false
	}
	onBody := func(at index) bool { return slices.Contains(lane[:StartLength], at) }
	for n, b := range g.bodies[:g.bodyCount] {
		if g.playerOf(n).cause != Playing {
			continue
		}
		if slices.ContainsFunc(g.layout.exits[b.head][:], onBody) {
			return false
		}
		for at, moves := b.head, 0; moves < clearMoves && at != nowhere; moves++ {
			if at = g.layout.next(at, b.heading); onBody(at) {
				return false
			}
		}
	}
	return true
}

func (g *Game) comeBack(n int) {
	p := &g.players[n]
	var buffer laneBuffer
	lane, _ := g.layout.lane(p.comeback.head, p.comeback.heading, &buffer)
	for i, at := range lane {
		if kind := g.kindAt(at); i < StartLength || kind == StoneItem || kind == ArrowItem {
			g.sweep(at)
		}
	}
	g.layBody(n, lane[0], p.comeback.heading)
	p.cause, p.fedAt, p.comeback = Playing, g.tick, comeback{}
	g.crashed--
	g.report(CameBack, n, g.bodies[n].head, NoItem)
}

// sweep takes whatever is on a cell off the board. Food comes again elsewhere.
func (g *Game) sweep(at index) {
	for _, a := range g.apples[:g.appleCount] {
		if a.at == at || a.aid == at {
			g.removePortion(a.number)
			return
		}
	}
	if at == g.star.at {
		g.expireStar()
	}
	g.lift(at, g.items[at].kind)
}
