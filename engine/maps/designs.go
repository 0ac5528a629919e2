package maps

// The designs give their measures as fractions of a side, so that each keeps
// its proportions on any board.

func drawProgressive(c *canvas) {
	x, y := c.w/6, c.h/6
	c.nextTier()
	c.brackets(x, y, x+c.w/7, y+c.h/7)
	// A small board needs the lane along its edge, to seat eight snakes.
	edge := 0
	if min(c.w, c.h) < 16 {
		edge = 1
	}
	c.nextTier()
	c.fillMirrored(edge, middle(c.h), edge+x-1+c.w/16, middle(c.h))
	c.nextTier()
	c.fillMirrored(middle(c.w), edge, middle(c.w), edge+y-1+c.h/16)
	c.nextTier()
	x, y = beforeGap(c.w, c.w/9+1), beforeGap(c.h, c.h/9+1)
	c.fillMirrored(x, y, x-c.w/18, y-c.h/18)
}

func drawCage(c *canvas) {
	c.brackets(c.w/5, c.h/5, beforeGap(c.w, max(2, c.w/6)), beforeGap(c.h, max(2, c.h/6)))
}

func drawCrossfire(c *canvas) {
	c.fillMirrored(c.w/8, middle(c.h), beforeGap(c.w, max(4, c.w/4+1)), middle(c.h))
	c.fillMirrored(middle(c.w), c.h/8, middle(c.w), beforeGap(c.h, max(4, c.h/4+1)))
}

func drawPillars(c *canvas) {
	x, y := max(2, c.w/6), max(2, c.h/6)
	c.fillMirrored(x, y, x+c.w/5-1, y+c.h/5-1)
}

func drawTunnels(c *canvas) {
	y := (c.h - 2) / 3
	c.fillMirrored(max(2, c.w/7), y, middle(c.w), y)
}

func drawFortress(c *canvas) {
	// The outer ring is open at its corners, the inner one at its sides.
	x, y := c.w/8, c.h/8
	c.fillMirrored(x+max(2, x), y, middle(c.w), y)
	c.fillMirrored(x, y+max(2, y), x, middle(c.h))
	c.brackets(3*c.w/10, 3*c.h/10, beforeGap(c.w, max(2, c.w/8)), beforeGap(c.h, max(2, c.h/8)))
}

// drawWhirlpool winds two arms round each other. The channels between them
// meet in the eye, so a snake that goes in by one comes out by the other.
func drawWhirlpool(c *canvas) {
	lane := c.lane(16)
	left, top := lane-c.pen, lane-c.pen
	from := left
	for {
		right, bottom := c.w-1-left, c.h-1-top
		if bottom-top < lane {
			// The twin arm is too near to pass, so stop short of the eye.
			right = min(right, beforeGap(c.w, lane-1))
		}
		c.fillRotated(from, top, max(from, right), top)
		if right-left < lane || bottom-top < lane {
			return
		}
		c.fillRotated(right, top, right, bottom-lane)
		if bottom-top < 2*lane {
			return
		}
		from, left, top = left, left+lane, top+lane
	}
}

func drawGrid(c *canvas) {
	block := 2 + min(c.w, c.h)/30
	gap := c.pen + block/3
	columns, width := blockPositions(c.w, block, gap)
	rows, height := blockPositions(c.h, block, gap)
	for i, x := range columns {
		for j, y := range rows {
			if (i+j)%2 == 0 {
				c.fillMirrored(x, y, x+width-1, y+height-1)
			}
		}
	}
}

// blockPositions spaces blocks from the centre of a side towards its start.
// It widens them by a cell if the middle one could not be centred otherwise.
func blockPositions(side, block, gap int) (positions []int, width int) {
	width = block + (side-block)%2
	for at := (side - width) / 2; at > gap || len(positions) < 2; at -= width + gap {
		positions = append(positions, at)
	}
	return positions, width
}
