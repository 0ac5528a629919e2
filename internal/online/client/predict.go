package client

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
)

// positions returns the game at a tick and the one before, which may be nil.
// Beyond what is confirmed, the player makes their turns and the rest go straight.
func (r *round) positions(tick int) (before, game *engine.Game) {
	for _, confirmed := range r.confirmed {
		if game == nil || confirmed.Tick() <= tick {
			before, game = game, confirmed
		}
	}
	for agenda := r.agenda; game.Tick() < tick && !game.Over(); {
		var turns engine.Turns
		if r.steers() {
			turns[r.snake] = agenda.Take(game.Tick() + 1)
		}
		before, game = game, game.Clone()
		game.Predict(turns)
	}
	return before, game
}

// steers reports whether the player has a snake in play.
func (r *round) steers() bool {
	return r.snake != wire.None && r.latest().Snake(r.snake).Cause == engine.Playing
}

// waiting returns the player's turns that the frame on show has yet to make.
func (r *round) waiting() wire.Agenda {
	agenda := r.agenda
	for tick := r.latest().Tick() + 1; tick <= r.shown(); tick++ {
		agenda.Take(tick)
	}
	return agenda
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
	if !queue.Push(d, heading) || !r.agenda.Add(turn) {
		return wire.Turn{}, false
	}
	r.publish(false, nil)
	return turn, true
}
