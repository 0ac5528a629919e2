package engine

// These measure the board as it is seen: across wrapping edges, but with no
// regard for walls and portals.

// offset returns the cell at most one away from c in each direction, or nowhere.
func (l *layout) offset(c Cell, dx, dy int) index {
	x, y := l.along(c.X+dx, l.size.Width), l.along(c.Y+dy, l.size.Height)
	if x < 0 || y < 0 {
		return nowhere
	}
	return l.index(Cell{x, y})
}

// along brings a place just off a side back onto it, or returns -1.
func (l *layout) along(place, side int) int {
	switch {
	case place >= 0 && place < side:
		return place
	case !l.wraps:
		return -1
	case place < 0:
		return place + side
	default:
		return place - side
	}
}

// around returns the three by three cells with at in the middle. Those beyond a
// solid edge are nowhere.
func (l *layout) around(at index) (area [9]index) {
	c, width := l.cell(at), index(l.size.Width)
	if c.X > 0 && c.X < l.size.Width-1 && c.Y > 0 && c.Y < l.size.Height-1 {
		above, below := at-width, at+width
		return [9]index{above - 1, above, above + 1, at - 1, at, at + 1, below - 1, below, below + 1}
	}
	for n := range area {
		area[n] = l.offset(c, n%3-1, n/3-1)
	}
	return area
}

// gap returns the shortest offset from one cell to another.
func (l *layout) gap(from, to Cell) Cell {
	return Cell{l.shortest(to.X-from.X, l.size.Width), l.shortest(to.Y-from.Y, l.size.Height)}
}

func (l *layout) shortest(offset, side int) int {
	switch {
	case !l.wraps || 2*abs(offset) <= side:
		return offset
	case offset > 0:
		return offset - side
	default:
		return offset + side
	}
}

// moves returns the length of an offset.
func (c Cell) moves() int { return abs(c.X) + abs(c.Y) }

func abs(n int) int { return max(n, -n) }
