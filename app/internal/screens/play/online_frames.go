package play

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/paint"
)

// receiveRounds clears the stage wherever a new round begins among the frames.
func (o *online) receiveRounds(frames []match.Frame) {
	for len(frames) > 0 {
		if beginsRound(o.frame, frames[0]) {
			o.beginRound(frames[0].Game)
		}
		end := 1
		for end < len(frames) && !beginsRound(frames[end-1], frames[end]) {
			end++
		}
		o.receive(frames[:end])
		frames = frames[end:]
	}
}

// beginsRound allows for a dropped connection, which can hide the end of one
// round and the count-in of the next. Only a round's last frame steps back.
func beginsRound(was, f match.Frame) bool {
	switch {
	case was.Game == nil, f.Game.Size() != was.Game.Size(), f.Game.Rules() != was.Game.Rules():
		return true
	case f.Phase == match.Over:
		return false
	default:
		return was.Phase == match.Over || f.Game.Tick() < was.Game.Tick()
	}
}

func (o *online) beginRound(game *engine.Game) {
	o.board.Stop()
	o.frame, o.shown = match.Frame{}, notice{}
	o.dismiss()
	o.cast(game)
}

// ease slides the heads that were guessed wrongly to where they are.
func (o *online) ease() {
	wrong, truth := o.frame.Mistaken, o.frame.Game
	if wrong == nil {
		return
	}
	if o.frame.Stepped {
		truth = o.frame.Before
	}
	for n := range truth.Rules().Snakes {
		if truth.Snake(n).Head != wrong.Game.Snake(n).Head {
			o.board.Ease(n, paint.Transition{Game: wrong.Game, Before: wrong.Before}, wrong.At, wrong.Span)
		}
	}
}
