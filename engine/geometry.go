package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// The limits on each side of a board, in cells.
const (
	MinSide = 5
	MaxSide = 100
)

// Cell is a place on the board, counted from the top left.
type Cell struct{ X, Y int }

// String returns the cell as "(x, y)".
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.X, c.Y) }

// Moved returns the cell beside c, whether or not it is on the board.
// [Game.Next] also follows wrapping edges and portals.
func (c Cell) Moved(d Direction) Cell {
	dx, dy := d.Delta()
	return Cell{c.X + dx, c.Y + dy}
}

// Size is a board's extent in cells.
type Size struct{ Width, Height int }

// ParseSize reads a size written as "20x20".
func ParseSize(text string) (Size, error) {
	widthText, heightText, _ := strings.Cut(strings.ToLower(text), "x")
	width, widthErr := strconv.Atoi(widthText)
	height, heightErr := strconv.Atoi(heightText)
	if widthErr != nil || heightErr != nil {
		return Size{}, refuse(ErrSize, "size %q is not WIDTHxHEIGHT with each side from %d to %d", text, MinSide, MaxSide)
	}
	size := Size{width, height}
	if err := size.Validate(); err != nil {
		return Size{}, err
	}
	return size, nil
}

// String returns the size in the form that [ParseSize] reads.
func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// Validate reports a side outside [MinSide] to [MaxSide].
func (s Size) Validate() error {
	if min(s.Width, s.Height) < MinSide || max(s.Width, s.Height) > MaxSide {
		return refuse(ErrSize, "size %v is out of range: each side must be from %d to %d", s, MinSide, MaxSide)
	}
	return nil
}

// Area returns the number of cells.
func (s Size) Area() int { return s.Width * s.Height }

// Contains reports whether c is on the board.
func (s Size) Contains(c Cell) bool {
	return c.X >= 0 && c.X < s.Width && c.Y >= 0 && c.Y < s.Height
}

// Index returns the position of c in row order.
func (s Size) Index(c Cell) int { return c.Y*s.Width + c.X }

// Cell is the inverse of [Size.Index].
func (s Size) Cell(index int) Cell { return Cell{index % s.Width, index / s.Width} }

// Direction is a heading on the board.
type Direction uint8

// Straight is the absence of a turn. The others run clockwise.
const (
	Straight Direction = iota
	Up
	Right
	Down
	Left
)

var directionNames = []string{"straight", "up", "right", "down", "left"}

// Directions returns the four headings, clockwise from [Up].
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// String returns the direction's name in lower case.
func (d Direction) String() string { return nameOf(directionNames, d) }

// Delta returns the change in X and Y of one move.
func (d Direction) Delta() (dx, dy int) {
	switch d {
	case Up:
		return 0, -1
	case Right:
		return 1, 0
	case Down:
		return 0, 1
	case Left:
		return -1, 0
	default:
		return 0, 0
	}
}

// Opposite returns the reverse heading. [Straight] is its own opposite.
func (d Direction) Opposite() Direction {
	if !d.isHeading() {
		return d
	}
	return (d+1)%4 + 1
}

// Turns reports whether d changes heading: it neither repeats nor reverses it.
func (d Direction) Turns(heading Direction) bool {
	return d.isHeading() && d != heading && d != heading.Opposite()
}

func (d Direction) isHeading() bool { return d >= Up && d <= Left }

func (d Direction) clockwise() Direction { return d%4 + 1 }
