package paint

import (
	"slices"

	"github.com/snake/snake/engine"
)

// Transition is a game's latest step. Nothing may change its positions.
type Transition struct {
	// Game is the position after the step.
	Game *engine.Game
	// Before is the position before it, or nil if nothing glides.
	Before *engine.Game
}

// Scene is what a board shows.
type Scene struct {
	Transition
	// Gaze is the turn that each snake will make next, for its eyes.
	Gaze engine.Turns
	// Ghost is another solo game, whose snake is drawn as a shadow.
	Ghost Transition
}

// motion is how one snake's ends travel in a stride.
type motion struct {
	snake                engine.Snake
	headMoves, tailMoves bool
	// from is the heading before the step.
	from engine.Direction
	// trail is the segment on trailCell, which a moving tail is leaving.
	trail     engine.Segment
	trailCell engine.Cell
}

func (s Transition) motion(n int) motion {
	m := motion{snake: s.Game.Snake(n)}
	m.from = m.snake.Heading
	if s.Before == nil || !m.snake.Alive() {
		return m
	}
	was := s.Before.Snake(n)
	if m.headMoves = was.Head != m.snake.Head; m.headMoves {
		m.from = was.Heading
	}
	m.trailCell = was.Tail
	m.trail, _ = s.Before.Segment(was.Tail)
	m.tailMoves = was.Tail != m.snake.Tail
	return m
}

// The shading runs out after a few cells, so that a step repaints few of
// them however long the snake is.
const minShadeCells, maxShadeCells = 12, 24

func (m *motion) shadeCells() int { return min(max(m.snake.Length, minShadeCells), maxShadeCells) }

// tailCells is how many cells from the tail can show its taper.
const tailCells = 2

// link is a segment and its distance from each end, as far as that shows.
type link struct {
	engine.Segment
	fromHead, fromTail int8
}

func (l link) exists() bool { return l.In != engine.Straight }

func (m *motion) trailLink() link {
	return link{m.trail, int8(min(m.snake.Length, maxShadeCells)), -1}
}

// piece places l on its snake when the step is progress of the way through.
func (m *motion) piece(l link, progress float64) piece {
	pc := piece{in: l.In, out: l.Out, head: float64(l.fromHead), tail: -float64(l.fromTail)}
	pc.shadeStep = 1 / float64(m.shadeCells())
	pc.shade = pc.head * pc.shadeStep
	if m.headMoves {
		pc.head -= 1 - progress
	}
	if l.fromTail == tailCells {
		pc.tail-- // clear of the taper, whatever the progress
	} else if m.tailMoves {
		pc.tail -= 1 - progress
	}
	return pc
}

// cast is the snakes of one stride, laid out by cell.
type cast struct {
	motions []motion
	links   []link
	// moving lists the cells whose pixels depend on the step's progress.
	moving []engine.Cell
}

func (c *cast) load(s Transition, size engine.Size) {
	c.motions, c.moving = c.motions[:0], c.moving[:0]
	c.links = slices.Grow(c.links[:0], size.Area())[:size.Area()]
	if s.Game == nil {
		clear(c.links)
		return
	}
	for y := range size.Height {
		for x := range size.Width {
			segment, _ := s.Game.Segment(engine.Cell{X: x, Y: y})
			c.links[y*size.Width+x] = link{segment, maxShadeCells, tailCells}
		}
	}
	for n := range s.Game.Rules().Snakes {
		c.motions = append(c.motions, s.motion(n))
		c.measure(s.Game, n)
	}
}

func (c *cast) measure(game *engine.Game, n int) {
	m, size := &c.motions[n], game.Size()
	fromHead := int8(0)
	for cell := range game.Body(n) {
		c.links[size.Index(cell)].fromHead = fromHead
		if fromHead < 2 && m.headMoves {
			c.moving = append(c.moving, cell)
		}
		if fromHead++; fromHead == maxShadeCells {
			break
		}
	}
	if fromHead == 0 {
		return // it has crashed and vanished
	}
	cell := m.snake.Tail
	for fromTail := range int8(tailCells) {
		l := &c.links[size.Index(cell)]
		l.fromTail = fromTail
		if m.tailMoves {
			c.moving = append(c.moving, cell)
		}
		cell, _ = game.Next(cell, l.Out)
	}
	if m.tailMoves {
		c.moving = append(c.moving, m.trailCell)
	}
}

// each calls visit for every piece of snake on cell, tails first.
func (c *cast) each(cell engine.Cell, at int, progress float64, visit func(snake int, pc piece)) {
	for n := range c.motions {
		if m := &c.motions[n]; m.tailMoves && m.trailCell == cell {
			visit(n, m.piece(m.trailLink(), progress))
		}
	}
	if l := c.links[at]; l.exists() {
		visit(int(l.Snake), c.motions[l.Snake].piece(l, progress))
	}
}
