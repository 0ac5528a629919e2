package engine

import "iter"

// minLength is the shortest that a body can shrink to.
const minLength = 2

// body is a snake as it lies on the board.
type body struct {
	head, tail index
	// left is the cell that the tail last moved off.
	left    index
	heading Direction
	// front is which of each segment's two links leads towards the head.
	// Changing it turns the whole body round at once.
	front   uint8
	player  uint8
	removed bool
	length  int
}

// segment is a body's hold on one cell.
type segment struct {
	body  uint8 // its number plus one
	links [2]link
}

func (s segment) exists() bool { return s.body != 0 }

// link is the direction in which a body goes on from a segment, and whether it warps.
type link uint8

const warps link = 1 << 3

func (l link) direction() Direction { return Direction(l &^ warps) }

// Segment is the part of a snake that lies on one cell.
type Segment struct {
	// Snake is the number of its body, which is below [Game.Bodies].
	Snake uint8
	// In is the heading with which the snake entered the cell.
	In Direction
	// Out is the heading with which it went on; [Straight] at the head.
	Out Direction
	// WarpIn and WarpOut say that the body is broken on that side: it goes on
	// somewhere else than [Game.Next] leads. [Game.Ahead] says where.
	WarpIn, WarpOut bool
}

// Segment returns the piece of snake on c, if any. c must be on the board.
func (g *Game) Segment(c Cell) (Segment, bool) {
	s := g.segments[g.layout.index(c)]
	if !s.exists() {
		return Segment{}, false
	}
	front := g.bodies[s.body-1].front & 1
	in, out := s.links[front^1], s.links[front]
	return Segment{s.body - 1, in.direction().Opposite(), out.direction(), in&warps != 0, out&warps != 0}, true
}

// Ahead returns the cell of the same body that is one nearer its head than c.
// It reports false at a head, and where there is no snake. c must be on the board.
func (g *Game) Ahead(c Cell) (Cell, bool) {
	at := g.layout.index(c)
	s := g.segments[at]
	if !s.exists() || g.bodies[s.body-1].head == at {
		return Cell{}, false
	}
	return g.layout.cell(g.linked(at, g.bodies[s.body-1].front)), true
}

// Bodies returns how many bodies there are: one for each snake, and after
// them the twin that [Mirror] adds.
func (g *Game) Bodies() int { return g.bodyCount }

// Body yields the cells of body n from head to tail. Portals, wrapping edges
// and [Warp] can put one far from the next. A snake that crashed has none,
// unless its crash ended the game.
func (g *Game) Body(n int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for at := range g.cellsOf(&g.bodies[:g.bodyCount][n]) {
			if !yield(g.layout.cell(at)) {
				return
			}
		}
	}
}

func (g *Game) cellsOf(b *body) iter.Seq[index] {
	return func(yield func(index) bool) {
		for at := b.head; !b.removed && yield(at) && at != b.tail; {
			at = g.linked(at, b.front^1)
		}
	}
}

// linked follows one of the links of the segment on a cell.
func (g *Game) linked(at index, side uint8) index {
	l := g.segments[at].links[side&1]
	if l&warps != 0 {
		return g.jumps[at][side&1]
	}
	return g.layout.next(at, Direction(l))
}

// occupy puts a head, which came with b's heading, on a cell.
func (g *Game) occupy(n int, at index) {
	b, s := &g.bodies[n], &g.segments[at]
	s.body, s.links[b.front&1], s.links[^b.front&1] = uint8(n+1), link(Straight), link(b.heading.Opposite())
	b.head = at
	b.length++
	g.taken.add(at)
}

func (g *Game) advanceHead(n int, to index) {
	b := &g.bodies[n]
	g.segments[b.head].links[b.front&1] = link(b.heading)
	g.occupy(n, to)
}

func (g *Game) advanceTail(b *body) {
	b.left, b.tail = b.tail, g.linked(b.tail, b.front)
	b.length--
	g.segments[b.left] = segment{}
	g.release(b.left)
}

// shorten takes cells off the tail of each of a player's bodies.
func (g *Game) shorten(player, cells int) {
	for n := range g.bodyCount {
		if b := &g.bodies[n]; int(b.player) == player {
			for range cells {
				g.lift(b.tail, ClayItem)
				g.advanceTail(b)
			}
		}
	}
	g.emit(Event{Kind: Shrank, Snake: player, Cell: g.layout.cell(g.bodies[player].tail)})
}

func (g *Game) removeBody(b *body) {
	for at := b.tail; at != nowhere; {
		next := nowhere
		if at != b.head {
			next = g.linked(at, b.front)
		}
		if g.segments[at] = (segment{}); g.twisted {
			g.lift(at, ClayItem)
		}
		g.release(at)
		at = next
	}
	b.tail, b.removed = b.head, true
}

// reverse swaps a body's head and tail, and faces it away from its neck.
func (g *Game) reverse(n int) {
	b := &g.bodies[n]
	b.head, b.tail, b.front = b.tail, b.head, b.front^1
	g.segments[b.head].links[b.front] = link(Straight)
	tail := &g.segments[b.tail]
	tail.links[b.front^1] = link(tail.links[b.front].direction().Opposite())
	b.heading = g.awayFromNeck(b)
	g.playerOf(n).spins++
	if int(b.player) == n {
		g.emit(Event{Kind: Flipped, Snake: n, Cell: g.layout.cell(b.head)})
	}
}

func (g *Game) awayFromNeck(b *body) Direction {
	return g.segments[b.head].links[b.front^1].direction().Opposite()
}
