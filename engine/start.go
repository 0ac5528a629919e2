package engine

// RoomAhead returns how many free cells a start must have in front of it.
func RoomAhead(size Size) int {
	if min(size.Width, size.Height) == MinSide {
		return 2
	}
	return 3
}

func (g *Game) placeSnakes(starts []Start) error {
	for n, start := range starts {
		if err := g.placeSnake(n, start); err != nil {
			return err
		}
	}
	room := RoomAhead(g.Size())
	for n, start := range starts {
		if _, ok := g.walkClear(g.snakes[n].head, start.Heading, room); !ok {
			return refuse(ErrStart, "the start at %v needs %d free cells ahead of it", start.Head, room)
		}
	}
	return nil
}

func (g *Game) placeSnake(n int, start Start) error {
	if !start.Heading.isHeading() {
		return refuse(ErrStart, "the start at %v has no heading", start.Head)
	}
	if !g.Size().Contains(start.Head) || !g.alwaysFree(g.layout.index(start.Head)) {
		return refuse(ErrStart, "the start at %v is not on a free cell", start.Head)
	}
	head := g.layout.index(start.Head)
	// Marking the head first catches a body that portals lead back onto it.
	g.taken.add(head)
	tail, ok := g.walkClear(head, start.Heading.Opposite(), StartLength-1)
	if !ok {
		return refuse(ErrStart, "the start at %v has no room for the body behind it", start.Head)
	}
	s := &g.snakes[n]
	*s = snake{head: tail, tail: tail, heading: start.Heading}
	g.occupy(tail, n, start.Heading)
	for s.head != head {
		g.advanceHead(n, g.layout.next(s.head, start.Heading))
	}
	return nil
}

// walkClear makes moves in one direction, and reports false at an obstacle.
func (g *Game) walkClear(from index, d Direction, moves int) (index, bool) {
	for range moves {
		if from = g.layout.next(from, d); !g.alwaysFree(from) {
			return nowhere, false
		}
	}
	return from, true
}

func (g *Game) alwaysFree(i index) bool {
	return g.layout.open(i, MaxTiers) && !g.taken.has(i)
}
