package replaygif

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/paint"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func record(tb testing.TB, setup engine.Setup, drive enginetest.Driver, steps int) *replay.Replay {
	tb.Helper()
	recorder, err := replay.Record(setup, replay.Meta{})
	must(tb, err)
	for game := recorder.Game(); !game.Over() && game.Tick() < steps; {
		recorder.Step(drive(game))
	}
	return recorder.Replay()
}

// circling returns a replay of a few bytes that goes straight on for so many steps.
func circling(t *testing.T, steps int) *replay.Replay {
	t.Helper()
	setup := enginetest.Open(100, 7, 1)
	setup.Rules.Edges = engine.Wrap
	return record(t, setup, func(*engine.Game) engine.Turns { return engine.Turns{} }, steps)
}

// watch decodes a movie, checks what it says of itself, and returns its last picture.
func watch(t *testing.T, movie Movie) *image.RGBA {
	t.Helper()
	decoded, err := gif.DecodeAll(bytes.NewReader(movie.GIF))
	must(t, err)
	picture := image.NewRGBA(image.Rect(0, 0, decoded.Config.Width, decoded.Config.Height))
	var duration time.Duration
	for n, frame := range decoded.Image {
		draw.Draw(picture, frame.Rect, frame, frame.Rect.Min, draw.Over)
		duration += time.Duration(decoded.Delay[n]) * gifTick
	}
	if picture.Rect.Size() != movie.Size || len(decoded.Image) != movie.Frames || duration != movie.Duration || !picture.Opaque() {
		t.Fatalf("the GIF is %v with %d frames in %v, not %v with %d in %v", picture.Rect, len(decoded.Image), duration, movie.Size, movie.Frames, movie.Duration)
	}
	return picture
}

func TestChangesAddUpToTheLastPosition(t *testing.T) {
	m, err := maps.Generate(maps.Pillars, engine.Size{Width: 40, Height: 12}, 4)
	must(t, err)
	m.Portals = []engine.Portal{{A: engine.Cell{}, B: engine.Cell{X: 39, Y: 11}}}
	r := record(t, engine.Setup{Map: m, Rules: engine.Rules{Mode: engine.Arcade, Edges: engine.Wrap, Speed: 8, Apples: 5, Snakes: 4}}, enginetest.Wander(1), 30)
	last, err := r.Verify()
	must(t, err)
	for _, theme := range paint.Themes() {
		style := paint.NewStyle(theme, theme.Skin)
		movie, err := Render(t.Context(), r, Options{Style: style})
		must(t, err)
		got := watch(t, movie)
		want := paint.Still(last, paint.Geometry{Size: m.Size, Cell: 12, Margin: margin}, style)
		colors, total, strays := newPalette(style, 4), 0, 0
		for y := margin; y < want.Rect.Dy()-margin; y++ {
			for x := margin; x < want.Rect.Dx()-margin; x++ {
				seen := color.NRGBA(got.RGBAAt(x+padding, y+bandHeight))
				if seen != colors.colors[colors.index(want.RGBAAt(x, y))] {
					strays++
				}
				total += difference(seen, color.NRGBA(want.RGBAAt(x, y)))
			}
		}
		if strays > 0 {
			t.Errorf("%s: %d pixels differ from a fresh picture", theme.ID, strays)
		}
		// A miss of 1 in every channel is a difference of 9.
		if mean := total / (want.Rect.Dx() * want.Rect.Dy()); mean > 9 {
			t.Errorf("%s: the palette misses by a mean of %d", theme.ID, mean)
		}
	}
}

func TestAShortGameGlidesInRealTime(t *testing.T) {
	movie, err := Render(t.Context(), circling(t, 20), Options{})
	must(t, err)
	watch(t, movie)
	const frames = 1 + 20*138/frameMillis
	if movie.Speedup != 1 || movie.Frames != frames || movie.Duration != frames*frameTime+openingHold+closingHold {
		t.Errorf("%d frames in %v at speed %d", movie.Frames, movie.Duration, movie.Speedup)
	}
}

func TestAGameWithoutStepsIsOneFrameWithinTheSizeCap(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {5, 100}, {68, 69}, {100, 100}} {
		movie, err := Render(t.Context(), record(t, enginetest.Open(size[0], size[1], 1), nil, 0), Options{})
		must(t, err)
		watch(t, movie)
		if movie.Frames != 1 || max(movie.Size.X, movie.Size.Y) > MaxSide {
			t.Errorf("%v: %d frames of %v", size, movie.Frames, movie.Size)
		}
	}
}

func TestALongGameIsSpedUpToFit(t *testing.T) {
	r := circling(t, 20_000)
	for name, c := range map[string]struct {
		limit      budget
		mostFrames int
	}{
		"frames": {budget{50, MaxBytes, maxPainted}, 51},
		"bytes":  {budget{MaxFrames, 12_000, maxPainted}, 200},
		"pixels": {budget{MaxFrames, MaxBytes, 250_000}, 500},
	} {
		var shares []float64
		movie, err := render(t.Context(), r, Options{Progress: func(share float64) { shares = append(shares, share) }}, c.limit)
		must(t, err)
		watch(t, movie)
		if movie.Speedup < 2 || movie.Frames < 10 || movie.Frames > c.mostFrames || len(movie.GIF) > c.limit.bytes {
			t.Errorf("%s: %d frames in %d bytes at speed %d", name, movie.Frames, len(movie.GIF), movie.Speedup)
		}
		if !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
			t.Errorf("%s: progress went %v", name, shares)
		}
	}
	if _, err := render(t.Context(), r, Options{}, budget{MaxFrames, 10, maxPainted}); !errors.Is(err, errOverBudget) {
		t.Errorf("an impossible budget gave %v", err)
	}
}

func TestCancellingStopsAtTheNextFrame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	frames := 0
	_, err := Render(ctx, circling(t, 100), Options{Progress: func(float64) { frames++; cancel() }})
	if !errors.Is(err, context.Canceled) || frames != 1 {
		t.Errorf("got %v after %d frames", err, frames)
	}
}

func TestACrashPlaysOutAndIsTheSameEveryTime(t *testing.T) {
	r := record(t, enginetest.Open(7, 7, 1), func(*engine.Game) engine.Turns { return engine.Turns{} }, 100)
	render := func(reduceMotion bool) Movie {
		style := paint.DefaultStyle()
		style.ReduceMotion = reduceMotion
		movie, err := Render(t.Context(), r, Options{Style: style})
		must(t, err)
		return movie
	}
	lively, plain := render(false), render(true)
	if !bytes.Equal(lively.GIF, render(false).GIF) {
		t.Error("the same replay made two different GIFs")
	}
	if extra := lively.Duration - plain.Duration; extra < time.Second || extra > 3*time.Second {
		t.Errorf("the crash adds %v", extra)
	}
}

func BenchmarkMinuteOfPlay(b *testing.B) {
	r := record(b, enginetest.Open(20, 20, 1), enginetest.Cycle, 435)
	for b.Loop() {
		movie, err := Render(b.Context(), r, Options{})
		must(b, err)
		b.ReportMetric(float64(len(movie.GIF)), "GIF-bytes")
	}
}
