package maps

import "github.com/snake/snake/engine"

// cellsPerPenWidth thickens the walls of large boards, whose cells are tiny.
const cellsPerPenWidth = 40

// canvas is a map being drawn with a square pen. Its coordinates are those of
// the pen's top left corner, so a design need not know how thick the pen is.
type canvas struct {
	// w and h count the positions that the pen can take.
	w, h int
	size engine.Size
	pen  int
	// layers holds 0 for floor, 1 for a wall, and 1+n for tier n, from 1.
	layers []uint8
	tiers  uint8
}

func newCanvas(size engine.Size) *canvas {
	pen := 1 + min(size.Width, size.Height)/cellsPerPenWidth
	return &canvas{w: size.Width - pen + 1, h: size.Height - pen + 1, size: size, pen: pen, layers: make([]uint8, size.Area())}
}

// lane is a comfortable width for a corridor, wall included.
func (c *canvas) lane(cellsPerWidening int) int { return 2 + min(c.w, c.h)/cellsPerWidening + c.pen }

// nextTier holds back what is drawn from now on for one more tier.
func (c *canvas) nextTier() { c.tiers++ }

// fill draws the rectangle between two opposite corners, both included.
func (c *canvas) fill(x0, y0, x1, y1 int) {
	for y := min(y0, y1); y < max(y0, y1)+c.pen; y++ {
		for x := min(x0, x1); x < max(x0, x1)+c.pen; x++ {
			c.layers[y*c.size.Width+x] = 1 + c.tiers
		}
	}
}

// fillRotated fills a rectangle and its image after half a turn of the board.
func (c *canvas) fillRotated(x0, y0, x1, y1 int) {
	c.fill(x0, y0, x1, y1)
	c.fill(c.w-1-x0, c.h-1-y0, c.w-1-x1, c.h-1-y1)
}

// fillMirrored fills a rectangle and its reflections in all four quarters.
func (c *canvas) fillMirrored(x0, y0, x1, y1 int) {
	c.fillRotated(x0, y0, x1, y1)
	c.fillRotated(c.w-1-x0, y0, c.w-1-x1, y1)
}

// brackets draws four corners, whose arms run from (x, y) to endX and to endY.
func (c *canvas) brackets(x, y, endX, endY int) {
	c.fillMirrored(x, y, endX, y)
	c.fillMirrored(x, y, x, endY)
}

// toMap lists the walls in row order.
func (c *canvas) toMap() engine.Map {
	walls := make([][]engine.Cell, 1+c.tiers)
	for i, layer := range c.layers {
		if layer > 0 {
			walls[layer-1] = append(walls[layer-1], c.size.Cell(i))
		}
	}
	m := engine.Map{Size: c.size, Walls: walls[0]}
	if c.tiers > 0 {
		m.Tiers = walls[1:]
	}
	return m
}

// middle is the last position of a side's first half: mirrored, it is centred.
func middle(side int) int { return (side - 1) / 2 }

// beforeGap is the last position before a centred gap of at least the given width.
func beforeGap(side, gap int) int { return (side-gap)/2 - 1 }
