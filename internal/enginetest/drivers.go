package enginetest

import "github.com/snake/snake/engine"

// Driver chooses the turns of a game's next step.
type Driver func(*engine.Game) engine.Turns

// Play steps until the game is over, or at most so many times. It returns the
// turns of each step.
func Play(game *engine.Game, drive Driver, steps int) []engine.Turns {
	var played []engine.Turns
	for len(played) < steps && !game.Over() {
		turns := drive(game)
		game.Step(turns)
		played = append(played, turns)
	}
	return played
}

// Cycle is a [Driver] that takes a lone snake round and round a path through
// every cell, so that it wins in the end. The board must have no walls and an
// even width, and the snake must have begun as on [engine.OpenMap].
func Cycle(game *engine.Game) engine.Turns {
	size, head := game.Size(), game.Snake(0).Head
	// The path goes up the start's column, and comes home along the top row.
	if size.Width/2%2 == 0 {
		return engine.Turns{alongCycle(size, head)}
	}
	d := alongCycle(size, engine.Cell{X: size.Width - 1 - head.X, Y: head.Y})
	if d == engine.Left || d == engine.Right {
		d = d.Opposite()
	}
	return engine.Turns{d}
}

// alongCycle goes up the even columns and down the odd ones, leftwards.
func alongCycle(size engine.Size, c engine.Cell) engine.Direction {
	up := c.X%2 == 0
	switch {
	case c.Y == 0 && c.X < size.Width-1:
		return engine.Right
	case up && c.Y == 1 && c.X > 0, !up && c.Y == size.Height-1:
		return engine.Left
	case up:
		return engine.Up
	default:
		return engine.Down
	}
}

// Grow plays with [Cycle] until the snake is so long. Five apples make it
// five times as quick, which a long snake needs to stay within the limits.
func Grow(t T, game *engine.Game, length int) {
	t.Helper()
	for game.Snake(0).Length < length {
		if game.Over() {
			t.Fatalf("the game ended (%v) at length %d, short of %d", game.Snake(0).Cause, game.Snake(0).Length, length)
		}
		game.Step(Cycle(game))
	}
}
