package wire

import "github.com/snake/snake/engine"

// maxAgenda is far more turns than are ever on their way at once.
const maxAgenda = 32

// Agenda holds a snake's turns until their steps. Server and client each keep
// one, so that they agree on what becomes of a turn that comes late: it is made
// in the next step that has no other. A copy can be taken from without
// affecting the original.
type Agenda []Turn

// Add appends a turn, or reports false if there is no room.
func (a *Agenda) Add(turn Turn) bool {
	if len(*a) >= maxAgenda {
		return false
	}
	*a = append(*a, turn)
	return true
}

// Take removes and returns the turn for the step to tick, or returns Straight.
func (a *Agenda) Take(tick int) engine.Direction {
	if len(*a) == 0 || (*a)[0].Tick > tick {
		return engine.Straight
	}
	first := (*a)[0]
	*a = (*a)[1:]
	return first.Direction
}
