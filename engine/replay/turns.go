package replay

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/snake/snake/engine"
)

// A turn is one varint: from the low bits up, its direction, its snake, and
// the steps since the turn before it.
const (
	directionBits = 2
	snakeBits     = 3

	// The step that reaches the engine's limit can hold a turn of every snake.
	maxTurns = engine.MaxTurns + engine.MaxSnakes - 1
	// never is the tick of the turn after the last.
	never = -1
)

func appendTurn(data []byte, gap, snake int, d engine.Direction) []byte {
	return binary.AppendUvarint(data, (uint64(gap)<<snakeBits|uint64(snake))<<directionBits|uint64(d-engine.Up))
}

func unpackTurn(packed uint64) (gap uint64, snake int, d engine.Direction) {
	d = engine.Up + engine.Direction(packed%(1<<directionBits))
	packed >>= directionBits
	return packed >> snakeBits, int(packed % (1 << snakeBits)), d
}

// turnReader points at the next turn of a list that [checkTurns] accepts.
// A copy reads on independently.
type turnReader struct {
	rest        []byte
	tick, snake int
	direction   engine.Direction
}

func readTurns(data []byte) turnReader {
	t := turnReader{rest: data}
	t.next()
	return t
}

func (t *turnReader) next() {
	packed, size := binary.Uvarint(t.rest)
	if size <= 0 {
		t.tick = never
		return
	}
	gap, snake, d := unpackTurn(packed)
	*t = turnReader{t.rest[size:], t.tick + int(gap), snake, d}
}

// take returns the turns of the step that starts at tick, and moves past them.
func (t *turnReader) take(tick int) (turns engine.Turns) {
	for ; t.tick == tick; t.next() {
		turns[t.snake] = t.direction
	}
	return turns
}

func lastTurnTick(data []byte) (last int) {
	for t := readTurns(data); t.tick != never; t.next() {
		last = t.tick
	}
	return last
}

func checkTurns(data []byte, snakes, steps int) error {
	tick, previous := 0, -1
	for count := 1; len(data) > 0; count++ {
		packed, size := binary.Uvarint(data)
		gap, snake, _ := unpackTurn(packed)
		switch {
		case count > maxTurns:
			return fmt.Errorf("%w: it has more than %d turns", ErrTooLarge, engine.MaxTurns)
		case size <= 0:
			return damaged(errors.New("a turn cannot be read"))
		case gap >= uint64(steps-tick):
			return damaged(errors.New("a turn comes after the last step"))
		case snake >= snakes:
			return damaged(fmt.Errorf("a turn is for snake %d of %d", snake+1, snakes))
		case gap == 0 && snake <= previous:
			return damaged(errors.New("the turns of a step are out of order"))
		}
		data, tick, previous = data[size:], tick+int(gap), snake
	}
	return nil
}
