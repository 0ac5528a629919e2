package maps

// The designs give their measures as fractions of a side, so that each keeps
// its proportions on any board.

func drawProgressive(s *sketch) {
	x, y := s.w/6, s.h/6
	s.nextTier()
	s.brackets(x, y, x+s.w/7, y+s.h/7)
	// A small board needs the lane along its edge, to seat eight snakes.
	edge := 0
	if min(s.w, s.h) < 16 {
		edge = 1
	}
	s.nextTier()
	s.mirror(edge, middle(s.h), edge+x-1+s.w/16, middle(s.h))
	s.nextTier()
	s.mirror(middle(s.w), edge, middle(s.w), edge+y-1+s.h/16)
	s.nextTier()
	x, y = gatepost(s.w, s.w/9+1), gatepost(s.h, s.h/9+1)
	s.mirror(x, y, x-s.w/18, y-s.h/18)
}

func drawCage(s *sketch) {
	s.brackets(s.w/5, s.h/5, gatepost(s.w, max(2, s.w/6)), gatepost(s.h, max(2, s.h/6)))
}

func drawCrossfire(s *sketch) {
	s.mirror(s.w/8, middle(s.h), gatepost(s.w, max(4, s.w/4+1)), middle(s.h))
	s.mirror(middle(s.w), s.h/8, middle(s.w), gatepost(s.h, max(4, s.h/4+1)))
}

func drawPillars(s *sketch) {
	x, y := max(2, s.w/6), max(2, s.h/6)
	s.mirror(x, y, x+s.w/5-1, y+s.h/5-1)
}

func drawTunnels(s *sketch) {
	y := (s.h - 2) / 3
	s.mirror(max(2, s.w/7), y, middle(s.w), y)
}

func drawFortress(s *sketch) {
	// The outer ring is open at its corners, the inner one at its sides.
	x, y := s.w/8, s.h/8
	s.mirror(x+max(2, x), y, middle(s.w), y)
	s.mirror(x, y+max(2, y), x, middle(s.h))
	s.brackets(3*s.w/10, 3*s.h/10, gatepost(s.w, max(2, s.w/8)), gatepost(s.h, max(2, s.h/8)))
}

// drawWhirlpool winds two arms round each other. The channels between them
// meet in the eye, so a snake that goes in by one comes out by the other.
func drawWhirlpool(s *sketch) {
	lane := s.lane(16)
	left, top := lane-s.pen, lane-s.pen
	from := left
	for {
		right, bottom := s.w-1-left, s.h-1-top
		if bottom-top < lane {
			// The twin arm is too near to pass, so stop short of the eye.
			right = min(right, gatepost(s.w, lane-1))
		}
		s.spin(from, top, max(from, right), top)
		if right-left < lane || bottom-top < lane {
			return
		}
		s.spin(right, top, right, bottom-lane)
		if bottom-top < 2*lane {
			return
		}
		from, left, top = left, left+lane, top+lane
	}
}

func drawGrid(s *sketch) {
	block := 2 + min(s.w, s.h)/30
	gap := s.pen + block/3
	columns, width := blockPositions(s.w, block, gap)
	rows, height := blockPositions(s.h, block, gap)
	for i, x := range columns {
		for j, y := range rows {
			if (i+j)%2 == 0 {
				s.mirror(x, y, x+width-1, y+height-1)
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
