package paint

import "github.com/snake/snake/engine"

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

// Shows reports whether a snake is on the board: one that crashes while others
// play on vanishes.
func (t Transition) Shows(n int) bool {
	if t.Game == nil || n < 0 || n >= t.Game.Bodies() {
		return false
	}
	segment, ok := t.Game.Segment(t.Game.Snake(n).Head)
	return ok && int(segment.Snake) == n
}

// HeadPlace returns where a snake's head is drawn, in cells, when the step is
// progress of the way through.
func (t Transition) HeadPlace(n int, progress float64) Point {
	m := t.motion(n)
	return m.headPlace(progress)
}

// motion is how one snake's ends travel in a step.
type motion struct {
	snake                engine.Snake
	headMoves, tailMoves bool
	// from is the heading before the step, and travel the way that the head moves
	// in it. An arrow can leave the head facing another way.
	from, travel engine.Direction
	// tailLead is how far a tail that sinks into the burrow is past its cell.
	tailLead float64
	// neck is the cell behind the head.
	neck engine.Cell
	// trail is the segment on trailCell, which a moving tail is leaving.
	trail     engine.Segment
	trailCell engine.Cell
}

func (t Transition) motion(n int) motion {
	m := motion{snake: t.Game.Snake(n)}
	m.from, m.travel = m.snake.Heading, m.snake.Heading
	if t.Before == nil || !m.snake.Alive() || !t.Shows(n) {
		return m
	}
	// Nothing glides when a snake comes back or flips, nor a tail that is cut off.
	was := t.Before.Snake(n)
	if !was.Alive() || t.Game.Status(n).Waiting > t.Before.Status(n).Waiting {
		return m
	}
	if next, ok := t.Game.Ahead(was.Head); ok && next == m.snake.Head {
		head, _ := t.Game.Segment(next)
		m.headMoves, m.from, m.travel = true, was.Heading, head.In
	}
	if next, ok := t.Before.Ahead(was.Tail); ok && next == m.snake.Tail {
		m.tailMoves, m.trailCell = true, was.Tail
		m.trail, _ = t.Before.Segment(was.Tail)
	}
	return m
}

// headLag returns how far the head has yet to go to the centre of its cell.
func (m *motion) headLag(progress float64) float64 {
	if !m.headMoves {
		return 0
	}
	return 1 - clamp(progress)
}

func (m *motion) headPlace(progress float64) Point {
	return centreOf(m.snake.Head).minus(stepOf(m.travel).times(m.headLag(progress)))
}
