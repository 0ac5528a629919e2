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
	own, path := r.ownPath(tick)
	for _, turn := range own {
		before, game = game, game.Clone()
		game.Predict(r.guess(game, turn, path))
	}
	return before, game
}

// ownPath returns the player's turn in each unconfirmed step up to a tick, and
// the cells that those take their head through.
func (r *round) ownPath(tick int) (turns []engine.Direction, path []engine.Cell) {
	game, pending := r.latest(), r.pending
	turns = make([]engine.Direction, max(tick-game.Tick(), 0))
	if !r.steers() {
		return turns, nil
	}
	snake := game.Snake(r.snake)
	for n := range turns {
		if turns[n] = pending.Take(game.Tick() + 1 + n); turns[n].Turns(snake.Heading) {
			snake.Heading = turns[n]
		}
		if next, ok := game.Next(snake.Head, snake.Heading); ok {
			snake.Head, path = next, append(path, next)
		}
	}
	return turns, path
}

// guess has the other snakes go straight, unless that would be fatal or would
// cross the player's path: a guess must never be what stops the player's snake.
func (r *round) guess(game *engine.Game, own engine.Direction, path []engine.Cell) (turns engine.Turns) {
	if r.steers() {
		turns[r.snake] = own
	}
	for n := range game.Rules().Snakes {
		snake := game.Snake(n)
		if n == r.snake || !snake.Alive() {
			continue
		}
		right := snake.Heading%4 + 1
		for _, turns[n] = range []engine.Direction{snake.Heading, right, right.Opposite(), snake.Heading} {
			if next, _ := game.Next(snake.Head, turns[n]); !slices.Contains(path, next) && !game.WouldCrash(n, turns) {
				break
			}
		}
	}
	return turns
}

// steers reports whether the player has a snake in play.
func (r *round) steers() bool {
	return r.snake != wire.None && r.latest().Snake(r.snake).Cause == engine.Playing
}

// waiting returns the player's turns that the frame on show has yet to make.
func (r *round) waiting() wire.PendingTurns {
	pending := r.pending
	for tick := r.latest().Tick() + 1; tick <= r.shown(); tick++ {
		pending.Take(tick)
	}
	return pending
}

// steer queues a turn as a local game would, and stamps it with its tick.
func (r *round) steer(snake int, d engine.Direction) (wire.Turn, bool) {
	if snake != r.snake || !r.steers() {
		return wire.Turn{}, false
	}
	// The screen is behind the server only just after a stall.
	_, game := r.positions(max(r.shown(), r.latest().Tick()))
	heading, waiting := game.Snake(snake).Heading, r.waiting()
	var queue engine.TurnQueue
	for _, turn := range waiting {
		queue.Push(turn.Direction, heading)
	}
	turn := wire.Turn{Round: r.id, Snake: snake, Tick: game.Tick() + 1 + len(waiting), Direction: d}
	if !queue.Push(d, heading) || !r.pending.Add(turn) {
		return wire.Turn{}, false
	}
	r.publish(false, nil)
	return turn, true
}
