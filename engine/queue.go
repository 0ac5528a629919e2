package engine

// maxQueuedTurns allows a U-turn and one more, yet keeps a burst of keys
// from steering the snake long after it was typed.
const maxQueuedTurns = 3

// TurnQueue holds the turns that a player has asked for and the snake has yet
// to make, one a step. The zero value is empty.
//
// Add, Next and Take keep it right under every twist. Push, Peek and Pop know
// nothing of the game, and so suit only one without twists.
type TurnQueue struct {
	turns [maxQueuedTurns]Direction
	count int
	// spins is the snake's count of them when the turns were asked for.
	spins uint8
}

// Push adds a turn for a snake with the given heading. It drops the turn, and
// reports false, if the queue is full or if the turn would repeat or reverse
// the one before it.
func (q *TurnQueue) Push(turn, heading Direction) bool {
	if q.count > 0 {
		heading = q.turns[q.count-1]
	}
	if q.count == len(q.turns) || !turn.Turns(heading) {
		return false
	}
	q.turns[q.count] = turn
	q.count++
	return true
}

// Peek returns the next turn, or [Straight] if none waits.
func (q *TurnQueue) Peek() Direction { return q.turns[0] }

// Pop removes and returns the next turn, or returns [Straight].
func (q *TurnQueue) Pop() Direction {
	next := q.turns[0]
	copy(q.turns[:], q.turns[1:])
	q.turns[len(q.turns)-1] = Straight
	q.count = max(q.count-1, 0)
	return next
}

// Add queues a turn for snake n, as Push does. A crashed snake takes none.
func (q *TurnQueue) Add(g *Game, n int, turn Direction) bool {
	q.catchUp(g, n)
	return g.playerOf(n).cause == Playing && q.Push(turn, g.bodies[n].heading)
}

// Next returns what Take would, and leaves it in the queue.
func (q *TurnQueue) Next(g *Game, n int) Direction {
	ahead := *q
	return ahead.Take(g, n)
}

// Take removes and returns snake n's turn for the next step. It returns
// [Straight], and keeps the turns, for a step that would ignore them.
func (q *TurnQueue) Take(g *Game, n int) Direction {
	if q.catchUp(g, n); g.tick < g.playerOf(n).heldUntil {
		return Straight
	}
	return q.Pop()
}

// catchUp drops turns that were meant for a heading that the snake has lost
// since, to a flip, an arrow or a crash.
func (q *TurnQueue) catchUp(g *Game, n int) {
	if spins := g.playerOf(n).spins; q.spins != spins {
		*q = TurnQueue{spins: spins}
	}
}
