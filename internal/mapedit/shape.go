package mapedit

import (
	"iter"

	"github.com/snake/snake/engine"
)

// Shape is how walls are built or erased between the two ends of a stroke.
type Shape uint8

const (
	// Freehand follows the pointer.
	Freehand Shape = iota
	// Line is straight.
	Line
	// Box is the outline of a rectangle.
	Box
	// FilledBox is a whole rectangle.
	FilledBox
)

func (s Shape) cells(from, to engine.Cell) iter.Seq[engine.Cell] {
	if s == Box || s == FilledBox {
		return box(from, to, s == FilledBox)
	}
	return line(from, to)
}

// line moves along one axis at a time, so that its cells share sides: a wall
// shows no gaps, and a snake can follow a path that was erased.
func line(from, to engine.Cell) iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		width, height := abs(to.X-from.X), abs(to.Y-from.Y)
		for at := from; yield(at) && at != to; {
			across, down := abs(at.X-from.X), abs(at.Y-from.Y)
			// The line leaves the cell by whichever side it meets first.
			if (2*across+1)*height < (2*down+1)*width {
				at.X += (to.X - from.X) / width
			} else {
				at.Y += (to.Y - from.Y) / height
			}
		}
	}
}

func box(from, to engine.Cell, filled bool) iter.Seq[engine.Cell] {
	return func(yield func(engine.Cell) bool) {
		for y := min(from.Y, to.Y); y <= max(from.Y, to.Y); y++ {
			for x := min(from.X, to.X); x <= max(from.X, to.X); x++ {
				outline := x == from.X || x == to.X || y == from.Y || y == to.Y
				if (filled || outline) && !yield(engine.Cell{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// towards returns the heading that leads most nearly from one cell to another,
// and [engine.Up] if they are the same.
func towards(from, to engine.Cell) engine.Direction {
	switch dx, dy := to.X-from.X, to.Y-from.Y; {
	case dx > abs(dy):
		return engine.Right
	case -dx > abs(dy):
		return engine.Left
	case dy > 0:
		return engine.Down
	default:
		return engine.Up
	}
}

func abs(n int) int { return max(n, -n) }
