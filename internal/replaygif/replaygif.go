// Package replaygif turns a replay into an animated GIF.
//
// The work and the result are bounded whatever the replay: a game that would
// pass one of the caps is shown faster.
package replaygif

import (
	"context"
	"errors"
	"image"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/paint"
)

// The caps on a movie.
const (
	// MaxFrames, after the opening one, make two minutes.
	MaxFrames = 3000
	// MaxSide is in pixels.
	MaxSide = 760
	// MaxBytes is the size of the largest GIF.
	MaxBytes = 16 << 20
	// maxPainted counts the pixels repainted in all frames, which is most of the work.
	maxPainted = 150_000_000
)

// Options are the choices for a movie. The zero value is ready to use.
type Options struct {
	// Style is the default one if it has no theme.
	Style paint.Style
	// Progress, if set, is called on Render's goroutine with the share of the
	// work done. The share never falls, and ends at 1.
	Progress func(share float64)
}

// Movie is a finished GIF, which loops.
type Movie struct {
	GIF      []byte
	Size     image.Point
	Frames   int
	Duration time.Duration
	// Speedup is how many times faster than the game it runs: 1 for real time.
	Speedup int
}

// Render verifies r and films it from start to end. It heeds ctx from the end
// of the verification, whose cost is that of [replay.Replay.Verify].
func Render(ctx context.Context, r *replay.Replay, options Options) (Movie, error) {
	return render(ctx, r, options, budget{MaxFrames, MaxBytes, maxPainted})
}

type budget struct{ frames, bytes, painted int }

var errOverBudget = errors.New("the board has too much detail for a GIF")

func render(ctx context.Context, r *replay.Replay, options Options, limit budget) (Movie, error) {
	if options.Style.Theme == nil {
		options.Style = paint.DefaultStyle()
	}
	player, err := replay.NewPlayer(r)
	if err != nil {
		return Movie{}, err
	}
	player.Seek(r.Steps())
	t := take{
		player: player, style: options.Style, limit: limit,
		palette:    newPalette(options.Style, r.Setup().Rules.Snakes),
		gameMillis: player.Game().ElapsedMillis(),
		meter:      meter{report: options.Progress},
	}
	t.speedup = max(1, ceilDiv(t.gameMillis, frameMillis*int64(limit.frames)))
	for {
		movie, err := t.shoot(ctx)
		if !errors.Is(err, errOverBudget) || t.frames() <= 1 {
			return movie, err
		}
		// The size shows only in filming. A faster game changes more in each
		// frame, so the retake aims well below what this one managed.
		t.speedup = max(2*t.speedup, ceilDiv(2*t.gameMillis, max(t.shownMillis/t.speedup, 1)))
		t.meter.retake()
	}
}

func ceilDiv(a, b int64) int64 { return (a + b - 1) / b }

// meter reports progress that a retake does not set back.
type meter struct {
	report func(share float64)
	// from is the share at which the present take began.
	from, latest float64
}

func (m *meter) set(shareOfTake float64) {
	m.latest = max(m.latest, 1-(1-m.from)*(1-shareOfTake))
	if m.report != nil {
		m.report(m.latest)
	}
}

func (m *meter) retake() { m.from = m.latest }
