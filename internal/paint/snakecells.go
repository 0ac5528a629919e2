package paint

import (
	"slices"

	"github.com/snake/snake/engine"
)

// Only the cells at a snake's two ends change as it moves: the shading, spots
// and bulges end within frontCells of the head, and the taper within backCells
// of the tail. So a frame costs the same however long the snake is.
const frontCells, backCells = 14, 3

// link is a segment and its distance from each end, as far as that shows.
type link struct {
	engine.Segment
	fromHead, fromTail int8
}

func (l link) exists() bool { return l.In != engine.Straight }

// isMiddle reports whether the link looks the same at every moment.
func (l link) isMiddle() bool {
	return l.exists() && l.fromHead == frontCells && l.fromTail == backCells
}

func (m *motion) trailLink() link {
	return link{m.trail, int8(min(m.snake.Length, frontCells)), -1}
}

// piece places l on its snake when the step is progress of the way through.
func (m *motion) piece(l link, progress float64) piece {
	pc := piece{in: l.In, out: l.Out, head: float64(l.fromHead), tail: -float64(l.fromTail), length: m.snake.Length}
	if l.fromHead < frontCells {
		pc.head -= m.headLag(progress)
	}
	if l.fromTail < backCells && m.tailMoves {
		pc.tail -= 1 - progress
	} else if l.fromTail < backCells {
		pc.tail += m.tailLead
	}
	return pc
}

// snakeCells is the snakes of one step, laid out by cell.
type snakeCells struct {
	motions []motion
	links   []link
	// ends lists the cells at the ends of the snakes, which change with every step.
	ends []engine.Cell
	// sunk is how many cells of a snake have gone into the burrow.
	sunk float64
}

func (s *snakeCells) load(t Transition, size engine.Size) {
	s.motions, s.ends = s.motions[:0], s.ends[:0]
	s.links = slices.Grow(s.links[:0], size.Area())[:size.Area()]
	if t.Game == nil {
		clear(s.links)
		return
	}
	for y := range size.Height {
		for x := range size.Width {
			segment, _ := t.Game.Segment(engine.Cell{X: x, Y: y})
			s.links[y*size.Width+x] = link{segment, frontCells, backCells}
		}
	}
	for n := range t.Game.Bodies() {
		s.motions = append(s.motions, t.motion(n))
		if t.Shows(n) {
			s.measure(t.Game, n)
		}
	}
	s.sink(t.Game)
}

func (s *snakeCells) measure(game *engine.Game, n int) {
	m, size := &s.motions[n], game.Size()
	fromHead := int8(0)
	for cell := range game.Body(n) {
		s.links[size.Index(cell)].fromHead = fromHead
		s.ends = append(s.ends, cell)
		if fromHead == 1 {
			m.neck = cell
		}
		if fromHead++; fromHead == frontCells {
			break
		}
	}
	cell := m.snake.Tail
	for fromTail := range int8(min(backCells, m.snake.Length)) {
		l := &s.links[size.Index(cell)]
		l.fromTail = fromTail
		s.ends = append(s.ends, cell)
		cell, _ = game.Ahead(cell)
	}
	if m.tailMoves {
		s.ends = append(s.ends, m.trailCell)
	}
}

// each calls visit for every piece of snake on cell, tails first.
func (s *snakeCells) each(cell engine.Cell, at int, progress float64, visit func(snake int, pc piece)) {
	for n := range s.motions {
		if m := &s.motions[n]; m.tailMoves && m.trailCell == cell {
			visit(n, m.piece(m.trailLink(), progress))
		}
	}
	if l := s.links[at]; l.exists() {
		visit(int(l.Snake), s.motions[l.Snake].piece(l, progress))
	}
}
