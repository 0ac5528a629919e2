package maps

import "github.com/snake/snake/engine"

// cellsPerPenWidth thickens the walls of large boards, whose cells are tiny.
const cellsPerPenWidth = 40

// sketch is a map being drawn with a square pen. Its coordinates are those of
// the pen's top left corner, so a design need not know how thick the pen is.
type sketch struct {
	// w and h count the positions that the pen can take.
	w, h int
	size engine.Size
	pen  int
	// ink holds 0 for floor, 1 for a wall, and 1+n for tier n, from 1.
	ink   []uint8
	tiers uint8
}

func newSketch(size engine.Size) *sketch {
	pen := 1 + min(size.Width, size.Height)/cellsPerPenWidth
	return &sketch{w: size.Width - pen + 1, h: size.Height - pen + 1, size: size, pen: pen, ink: make([]uint8, size.Area())}
}

// lane is a comfortable width for a corridor, wall included.
func (s *sketch) lane(cellsPerWidening int) int { return 2 + min(s.w, s.h)/cellsPerWidening + s.pen }

// nextTier holds back what is drawn from now on for one more tier.
func (s *sketch) nextTier() { s.tiers++ }

// fill inks the rectangle between two opposite corners, both included.
func (s *sketch) fill(x0, y0, x1, y1 int) {
	for y := min(y0, y1); y < max(y0, y1)+s.pen; y++ {
		for x := min(x0, x1); x < max(x0, x1)+s.pen; x++ {
			s.ink[y*s.size.Width+x] = 1 + s.tiers
		}
	}
}

// spin fills a rectangle and its image after half a turn of the board.
func (s *sketch) spin(x0, y0, x1, y1 int) {
	s.fill(x0, y0, x1, y1)
	s.fill(s.w-1-x0, s.h-1-y0, s.w-1-x1, s.h-1-y1)
}

// mirror fills a rectangle and its reflections in all four quarters.
func (s *sketch) mirror(x0, y0, x1, y1 int) {
	s.spin(x0, y0, x1, y1)
	s.spin(s.w-1-x0, y0, s.w-1-x1, y1)
}

// brackets draws four corners, whose arms run from (x, y) to endX and to endY.
func (s *sketch) brackets(x, y, endX, endY int) {
	s.mirror(x, y, endX, y)
	s.mirror(x, y, x, endY)
}

// toMap lists the walls in row order.
func (s *sketch) toMap() engine.Map {
	layers := make([][]engine.Cell, 1+s.tiers)
	for i, ink := range s.ink {
		if ink > 0 {
			layers[ink-1] = append(layers[ink-1], s.size.Cell(i))
		}
	}
	m := engine.Map{Size: s.size, Walls: layers[0]}
	if s.tiers > 0 {
		m.Tiers = layers[1:]
	}
	return m
}

// middle is the last position of a side's first half: mirrored, it is centred.
func middle(side int) int { return (side - 1) / 2 }

// gatepost is the last position before a centred gap of at least the given width.
func gatepost(side, gap int) int { return (side-gap)/2 - 1 }
