package engine

import "slices"

const mostRoomAhead = 3

// RoomAhead returns how many free cells a start must have in front of it.
func RoomAhead(size Size) int {
	if min(size.Width, size.Height) == MinSide {
		return mostRoomAhead - 1
	}
	return mostRoomAhead
}

// placeSnakes gives any start beyond the players' to a twin of snake 0.
func (g *Game) placeSnakes(starts []Start) error {
	g.bodyCount = len(starts)
	for n, start := range starts {
		if n < g.playerCount {
			g.bodies[n].player = uint8(n)
		}
		if err := g.placeSnake(n, start); err != nil {
			return err
		}
	}
	room := RoomAhead(g.Size())
	for n, start := range starts {
		if _, ok := g.walkClear(g.bodies[n].head, start.Heading, room); !ok {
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
	g.layBody(n, tail, start.Heading)
	return nil
}

func (g *Game) layBody(n int, tail index, heading Direction) {
	b := &g.bodies[n]
	*b = body{tail: tail, heading: heading, player: b.player}
	for g.occupy(n, tail); b.length < StartLength; {
		g.advanceHead(n, g.layout.next(b.head, heading))
	}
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

type laneBuffer [StartLength + mostRoomAhead]index

// lane lists in buffer the cells of a start, from its tail to the end of its
// room ahead. It reports false unless they are all different, and floor for good.
func (l *layout) lane(head index, heading Direction, buffer *laneBuffer) ([]index, bool) {
	at := head
	for moves := 1; moves < StartLength && at != nowhere; moves++ {
		at = l.next(at, heading.Opposite())
	}
	lane := buffer[:0]
	for range StartLength + RoomAhead(l.size) {
		if !l.open(at, MaxTiers) || slices.Contains(lane, at) {
			return lane, false
		}
		lane, at = append(lane, at), l.next(at, heading)
	}
	return lane, true
}
