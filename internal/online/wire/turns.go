package wire

import "github.com/snake/snake/engine"

// maxPendingTurns is far more turns than are ever on their way at once.
const maxPendingTurns = 32

// PendingTurns holds a snake's turns until their steps. Server and client each keep
// one, so that they agree on what becomes of a turn that comes late: it is made
// in the next step that has no other. A copy can be taken from without
// affecting the original.
type PendingTurns []Turn

// Add appends a turn, or reports false if there is no room.
func (p *PendingTurns) Add(turn Turn) bool {
	if len(*p) >= maxPendingTurns {
		return false
	}
	*p = append(*p, turn)
	return true
}

// Take removes and returns the turn for the step to tick, or returns Straight.
func (p *PendingTurns) Take(tick int) engine.Direction {
	if len(*p) == 0 || (*p)[0].Tick > tick {
		return engine.Straight
	}
	first := (*p)[0]
	*p = (*p)[1:]
	return first.Direction
}
