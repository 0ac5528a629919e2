package engine

// maxQueuedTurns allows a U-turn and one more, yet keeps a burst of keys
// from steering the snake long after it was typed.
const maxQueuedTurns = 3

// TurnQueue holds the turns that a player has asked for and the snake has yet
// to make, one a step. The zero value is empty.
type TurnQueue struct {
	turns [maxQueuedTurns]Direction
	count int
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
