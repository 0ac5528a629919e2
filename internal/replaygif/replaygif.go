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
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/internal/progress"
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
	maxPainted = 350_000_000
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

// Render verifies r and draws it from start to end. Every few milliseconds
// it heeds ctx, and in a browser lets the page run.
func Render(ctx context.Context, r *replay.Replay, options Options) (Movie, error) {
	return render(ctx, r, options, budget{MaxFrames, MaxBytes, maxPainted})
}

type budget struct{ frames, bytes, painted int }

var errOverBudget = errors.New("the board has too much detail for a GIF")

func render(ctx context.Context, r *replay.Replay, options Options, limit budget) (Movie, error) {
	if options.Style.Theme == nil {
		options.Style = paint.DefaultStyle()
	}
	m := meter{Meter: progress.NewMeter(ctx, options.Progress)}
	// Verifying is counted as no progress: it is short beside the drawing.
	player, err := replay.NewPlayerWithProgress(r, func(_, _ int) error { return m.Advance(0, 1) })
	if err != nil {
		return Movie{}, err
	}
	player.Seek(r.Steps())
	a := attempt{
		player: player, style: options.Style, limit: limit,
		palette:    newPalette(options.Style, player.Game().Bodies()),
		gameMillis: player.Game().ElapsedMillis(),
		meter:      m,
	}
	a.speedup = max(1, ceilDiv(a.gameMillis, frameMillis*int64(limit.frames)))
	for {
		movie, err := a.run()
		switch {
		case err == nil:
			return movie, nil
		case !errors.Is(err, errOverBudget):
			return Movie{}, err
		case a.frames() <= 1:
			return Movie{}, msg.Wrap(msg.BoardGifTooDetailed(), err)
		}
		// The size shows only in drawing. A faster game changes more in each
		// frame, so the next attempt aims well below what this one managed.
		a.speedup = max(2*a.speedup, ceilDiv(2*a.gameMillis, max(a.shownMillis/a.speedup, 1)))
		a.meter.from = a.meter.latest
	}
}

func ceilDiv(a, b int64) int64 { return (a + b - 1) / b }

// meter reports progress that a new attempt does not set back.
type meter struct {
	*progress.Meter
	// from is how much of the whole was done when the present attempt began.
	from, latest int64
}

// advance notes how much of the present attempt is done.
func (m *meter) advance(done, total int64) error {
	const whole = 1 << 20
	m.latest = m.from + (whole-m.from)*done/total
	return m.Advance(int(m.latest), whole)
}
