package engine

import "slices"

// The twin is a second body of snake 0, which takes the opposite of each turn.
var mirror = hooks{arrange: addTwin, aim: shareFate}

// shareFate makes a body grow or crash with the other.
func shareFate(g *Game, m move) move {
	var other move
	g.look(&other, g.layout.counterpart(m.entered), m.heading.Opposite())
	if m.grows = m.grows || other.grows; other.crash != Playing {
		m.crash, m.entered = other.crash, other.entered
	}
	return m
}

// addTwin also moves the start, if the twin would lie on it or beside it.
func addTwin(g *Game, starts []Start) ([]Start, error) {
	l, start := g.layout, starts[0]
	if !start.Heading.isHeading() || !l.size.Contains(start.Head) {
		return starts, nil // to be refused as in any game
	}
	if l.reflect(); !l.even() {
		return nil, &TwistError{Mirror, Mirror, UnevenMap}
	}
	for heading, tried := start.Heading, 0; tried < 4; heading, tried = heading.clockwise(), tried+1 {
		for head := range g.flood.spread(l, MaxTiers, nil, []index{l.index(start.Head)}) {
			if l.startsApart(head, heading) {
				return []Start{{l.cell(head), heading}, {l.cell(l.counterpart(head)), heading.Opposite()}}, nil
			}
		}
	}
	return nil, &TwistError{Mirror, Mirror, NoRoomForTwin}
}

// reflect pairs the cells up. One at the very centre, where the two heads
// could only meet, becomes a wall.
func (l *layout) reflect() {
	l.mirrored = true
	if centre := len(l.features) / 2; len(l.features)%2 == 1 && l.features[centre] != portal {
		l.features[centre] = wall
		l.findWalls()
	}
}

// counterpart returns the cell that a twin is on when its snake is on this
// one. Without a twin, each cell is its own.
func (l *layout) counterpart(at index) index {
	if !l.mirrored || at == nowhere {
		return at
	}
	return index(len(l.features)) - 1 - at
}

// even reports whether the map is the same when turned half a circle.
func (l *layout) even() bool {
	for at := range index(len(l.features)) {
		other := l.counterpart(at)
		if l.features[at] != l.features[other] {
			return false
		}
		for _, d := range Directions() {
			if l.counterpart(l.next(at, d)) != l.next(other, d.Opposite()) {
				return false
			}
		}
	}
	return true
}

func (l *layout) startsApart(head index, heading Direction) bool {
	var buffer laneBuffer
	lane, ok := l.lane(head, heading, &buffer)
	for _, at := range lane {
		twin := l.counterpart(at)
		if slices.Contains(lane, twin) || slices.ContainsFunc(lane, func(i index) bool { return slices.Contains(l.exits[twin][:], i) }) {
			return false
		}
	}
	return ok
}
