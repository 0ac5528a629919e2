// Package match runs games in real time. One goroutine owns each game, steps
// it on deadlines, and posts frames to the UI thread, which never touches
// live state.
package match

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
)

// Source is what the play screen shows: a local match, a replay or an online
// room. Its methods belong to the UI thread.
type Source interface {
	// Steer asks for a turn of a snake that is played on this device.
	Steer(snake int, d engine.Direction)
	// Close stops the source. Frames still on their way are delivered before
	// it returns, and none after.
	Close()
}

// Phase is what a game is doing.
type Phase uint8

const (
	// Waiting is a new game before its first direction.
	Waiting Phase = iota
	// Counting is the count-in before play starts or resumes.
	Counting
	// Running is play.
	Running
	// Paused ignores steering.
	Paused
	// Over is a game that has ended.
	Over
)

// InPlay reports whether the snakes are moving, or about to.
func (p Phase) InPlay() bool { return p == Counting || p == Running }

// Stopped reports whether steering is ignored.
func (p Phase) Stopped() bool { return p == Paused || p == Over }

// Frame is a game at one moment. Nothing in it changes once it is posted.
type Frame struct {
	Phase Phase
	// Count is the number that the count-in has reached.
	Count int

	// Game is the present position. Before is the one a step earlier, from
	// which the snakes glide for Span from At; it is nil if nothing glides.
	Game, Before *engine.Game
	At           time.Time
	Span         time.Duration
	// Gaze is the turn that each snake will make next.
	Gaze engine.Turns

	// Stepped is set on the one frame that reports a step, with its Events.
	// Online, Events come once they are confirmed, on a frame that need not be Stepped.
	Stepped bool
	Events  []engine.Event
	// Mistaken is set on the one frame that corrects a prediction in which a
	// snake was misplaced. It is the frame before, for the screen to ease from.
	Mistaken *Frame

	// Ghost and GhostBefore are the game being raced, while it lasts.
	Ghost, GhostBefore *engine.Game
	// Replay is the game so far, where it is being recorded.
	Replay *replay.Replay
}

// Played returns the game's own time, which leaves out pauses.
func (f Frame) Played() time.Duration {
	return time.Duration(f.Game.ElapsedMillis()) * time.Millisecond
}

// Rate is a pace, in per cent of the game's own.
type Rate int

// NormalRate is the pace at which games are played.
const NormalRate Rate = 100

// span returns the time that game's next step takes at this rate.
func (r Rate) span(game *engine.Game) time.Duration {
	return time.Duration(game.StepMillis()) * time.Millisecond * time.Duration(NormalRate) / time.Duration(r)
}
