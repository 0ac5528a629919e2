package replaygif

import (
	"context"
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
)

// take is an attempt to film a game at one speed.
type take struct {
	player  *replay.Player
	style   paint.Style
	palette *palette
	limit   budget
	meter   meter

	speedup int64
	// gameMillis is the whole game's time, and shownMillis the part filmed.
	gameMillis, shownMillis int64
	before                  engine.Game
}

func (t *take) frames() int64 { return ceilDiv(t.gameMillis, frameMillis*t.speedup) }

func (t *take) shoot(ctx context.Context) (Movie, error) {
	t.player.Seek(0)
	game := t.player.Game()
	screen := newScreen(game.Size(), t.style, t.palette)
	gif := newStream(screen.size(), t.palette.colors)
	for frame := range t.frames() + 1 {
		if err := ctx.Err(); err != nil {
			return Movie{}, err
		}
		t.shownMillis = min(frame*frameMillis*t.speedup, t.gameMillis)
		screen.showBoard(t.advance())
		screen.showScores(game, t.speedup)
		if changes := screen.takeChanges(); !changes.Rect.Empty() {
			gif.add(changes)
		}
		gif.hold(frameTime)
		if frame == 0 {
			gif.hold(openingHold)
		}
		if gif.length() > t.limit.bytes || screen.painted > t.limit.painted {
			return Movie{}, errOverBudget
		}
		t.meter.set(float64(frame+1) / float64(t.frames()+1))
	}
	gif.hold(closingHold)
	return Movie{gif.finish(), screen.size(), gif.frames, gif.duration, int(t.speedup)}, nil
}

// advance plays up to the moment shown. It returns the step in which that
// falls, and how far through it.
func (t *take) advance() (scene paint.Scene, progress float64) {
	game := t.player.Game()
	for game.ElapsedMillis() < t.shownMillis && !t.player.Done() {
		if game.ElapsedMillis()+int64(game.StepMillis()) >= t.shownMillis {
			t.before.CopyFrom(game)
		}
		t.player.Step()
	}
	scene = paint.Scene{Transition: paint.Transition{Game: game}, Gaze: t.player.NextTurns()}
	ahead := game.ElapsedMillis() - t.shownMillis
	if ahead <= 0 {
		return scene, 1
	}
	span := game.ElapsedMillis() - t.before.ElapsedMillis()
	// Once a frame covers several steps, gliding cannot be seen.
	if frameMillis*t.speedup > 2*span {
		return scene, 1
	}
	scene.Before = &t.before
	return scene, 1 - float64(ahead)/float64(span)
}
