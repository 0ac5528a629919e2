package client

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

// positions returns the game at a tick and the one before, which may be nil.
// Beyond what is confirmed, they are predictions.
func (r *round) positions(tick int) (before, game *engine.Game) {
	for _, confirmed := range r.confirmed {
		if game == nil || confirmed.Tick() <= tick {
			before, game = game, confirmed
		}
	}
	if game.Over() {
		return before, game
	}
	for own := r.ownTurns(tick); len(own) > 0; own = own[1:] {
		before, game = game, game.Clone()
		game.Predict(r.guess(game, own))
	}
	return before, game
}

// ownTurns returns the player's turn in each unconfirmed step up to a tick.
func (r *round) ownTurns(tick int) []engine.Direction {
	confirmed, pending := r.latest().Tick(), r.pending
	turns := make([]engine.Direction, max(tick-confirmed, 0))
	for n := range turns {
		turns[n] = pending.Take(confirmed + 1 + n)
	}
	return turns
}

// ownPath returns the cells that some turns take the player's head through. It
// does not foresee a flip, a warp or an arrow, so it is worked out anew for each step.
func (r *round) ownPath(game *engine.Game, turns []engine.Direction) (path []engine.Cell) {
	snake, status := game.Snake(r.snake), game.Status(r.snake)
	if !snake.Alive() {
		return nil
	}
	for n := status.Waiting; n < len(turns); n++ {
		if turn := turns[n]; n >= status.Held && turn.Turns(snake.Heading) {
			if snake.Heading = turn; n < status.Poisoned {
				snake.Heading = turn.Opposite()
			}
		}
		if next, ok := game.Next(snake.Head, snake.Heading); ok {
			snake.Head, path = next, append(path, next)
		}
	}
	return path
}

// guess returns the turns of the next step, given the player's own from there
// on. The other snakes go straight, unless that would be fatal or would cross
// the player's path: a guess must never be what stops the player's snake.
func (r *round) guess(game *engine.Game, own []engine.Direction) (turns engine.Turns) {
	var path []engine.Cell
	if r.steers() {
		turns[r.snake], path = own[0], r.ownPath(game, own)
	}
	for n := range game.Rules().Snakes {
		if n != r.snake && game.Snake(n).Alive() {
			turns[n] = guessTurn(game, n, turns, path)
		}
	}
	return turns
}

// guessTurn would rather have a cornered snake crash, and so wait, than cross the path.
func guessTurn(game *engine.Game, n int, turns engine.Turns, path []engine.Cell) engine.Direction {
	snake, fatal := game.Snake(n), engine.Straight
	right := snake.Heading%4 + 1
	for _, heading := range []engine.Direction{snake.Heading, right, right.Opposite()} {
		if next, ok := game.Next(snake.Head, heading); ok && slices.Contains(path, next) {
			continue
		}
		if turns[n] = game.TurnFor(n, heading); !game.WouldCrash(n, turns) {
			return turns[n]
		}
		fatal = turns[n]
	}
	return fatal
}

// steers reports whether the player has a snake in play, or in a Feast one that
// will come back. Either way the screen must run ahead of the server.
func (r *round) steers() bool {
	if r.snake == wire.None {
		return false
	}
	game := r.latest()
	return game.Snake(r.snake).Cause == engine.Playing || game.Rules().Match == engine.Feast && !game.Over()
}

// waiting returns the player's turns that are still to be made after a position,
// and the first tick that is free for another. It leaves out those that fall in
// steps in which the snake takes no turns, as just after a flip.
func (r *round) waiting(game *engine.Game) (turns []engine.Direction, free int) {
	held := game.Tick() + game.Status(r.snake).Held
	tick := r.latest().Tick()
	for pending := r.pending; len(pending) > 0; {
		tick++
		if turn := pending.Take(tick); turn != engine.Straight && tick > held {
			turns = append(turns, turn)
		}
	}
	return turns, max(tick, held) + 1
}

// steer queues a turn as a local game would, and stamps it with its tick.
func (r *round) steer(snake int, d engine.Direction) (wire.Turn, bool) {
	if snake != r.snake || !r.steers() {
		return wire.Turn{}, false
	}
	// The screen is behind the server only just after a stall.
	_, game := r.positions(max(r.shown(), r.latest().Tick()))
	waiting, free := r.waiting(game)
	var queue engine.TurnQueue
	for _, turn := range waiting {
		queue.Add(game, snake, turn)
	}
	turn := wire.Turn{Round: r.id, Snake: snake, Tick: free, Direction: d}
	if !queue.Add(game, snake, d) || !r.pending.Add(turn) {
		return wire.Turn{}, false
	}
	r.publish(false, nil)
	return turn, true
}
