package replaygif

import (
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/paint"
)

const (
	frameMillis = 40
	frameTime   = frameMillis * time.Millisecond
	// The first and the last position are held, so that the loop can be followed.
	openingHold = 600 * time.Millisecond
	closingHold = 2 * time.Second
	// Above livelySpeedup, decoration would be a flicker that only adds bytes.
	livelySpeedup = 2
)

// attempt is one try at fitting a game into a GIF, at one speed.
type attempt struct {
	player  *replay.Player
	style   paint.Style
	palette *palette
	limit   budget
	meter   meter

	speedup int64
	// gameMillis is the whole game's time, and shownMillis the part drawn.
	gameMillis, shownMillis int64
	before                  engine.Game
	// events are those of the steps that the latest frame took.
	events []engine.Event
}

// frames returns the number of frames of play, after the opening one.
func (a *attempt) frames() int64 { return ceilDiv(a.gameMillis, frameMillis*a.speedup) }

func (a *attempt) run() (Movie, error) {
	a.player.Seek(0)
	game, style := a.player.Game(), a.style
	style.ReduceMotion = style.ReduceMotion || a.speedup > livelySpeedup
	c := newCanvas(game.Size(), style, a.palette)
	gif := newEncoder(c.size(), a.palette.colors)
	// A crash or a celebration plays out after the last step, if there is room.
	for frame, last := int64(0), false; !last; frame++ {
		now := time.Duration(frame) * frameTime
		a.shownMillis = min(frame*frameMillis*a.speedup, a.gameMillis)
		scene, progress := a.advance()
		c.board.SetTime(now, frame < a.frames())
		c.board.Set(scene)
		c.board.ShowStep(a.events, now+frameTime)
		if last = frame >= a.frames() && (!c.board.Animating() || frame >= int64(a.limit.frames)); last {
			c.board.EndEffects()
		}
		c.drawBoard(progress)
		c.drawScores(game, a.speedup)
		if changes := c.takeChanges(); !changes.Rect.Empty() {
			gif.add(changes)
		}
		gif.hold(frameTime)
		if frame == 0 {
			gif.hold(openingHold)
		}
		if gif.length() > a.limit.bytes || c.painted > a.limit.painted {
			return Movie{}, errOverBudget
		}
		if err := a.meter.advance(min(frame, a.frames()), a.frames()+1); err != nil {
			return Movie{}, err
		}
	}
	gif.hold(closingHold)
	return Movie{gif.finish(), c.size(), gif.frames, gif.duration, int(a.speedup)}, a.meter.advance(1, 1)
}

// advance plays up to the moment shown. It returns the step in which that
// falls, and how far through it.
func (a *attempt) advance() (scene paint.Scene, progress float64) {
	game := a.player.Game()
	a.events = a.events[:0]
	for game.ElapsedMillis() < a.shownMillis && !a.player.Done() {
		if game.ElapsedMillis()+int64(game.StepMillis()) >= a.shownMillis {
			a.before.CopyFrom(game)
		}
		a.events = append(a.events, a.player.Step()...)
	}
	scene = paint.Scene{Transition: paint.Transition{Game: game}, Gaze: a.player.NextTurns()}
	ahead := game.ElapsedMillis() - a.shownMillis
	if ahead <= 0 {
		return scene, 1
	}
	span := game.ElapsedMillis() - a.before.ElapsedMillis()
	// Once a frame covers several steps, gliding cannot be seen.
	if frameMillis*a.speedup > 2*span {
		return scene, 1
	}
	scene.Before = &a.before
	return scene, 1 - float64(ahead)/float64(span)
}
