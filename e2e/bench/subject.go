//go:build linux

package main

import (
	"cmp"
	"image"
	"slices"
	"syscall"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
)

const baselinePackage = "github.com/snake/snake/e2e/bench/baseline"

var (
	desktopSize = image.Pt(640, 720)
	phoneSize   = image.Pt(1080, 1920)
)

// subject is a program under measurement, on a display of its own.
type subject struct {
	*rig.Game
	screen *screen
	size   image.Point
}

func newGame(size image.Point) *subject { return newSubject(rig.Options{Screen: size}) }

func newBaseline(size image.Point) *subject {
	return newSubject(rig.Options{Binary: must(rig.Build(baselinePackage, rig.Desktop)), Screen: size})
}

func newSubject(options rig.Options) *subject {
	options.Env = append(options.Env, "FYNE_SCALE=1")
	return &subject{Game: must(rig.New(options)), size: options.Screen}
}

func (s *subject) launch(args ...string) {
	if s.screen == nil {
		s.screen = watchScreen(s.Display())
	}
	check(s.Launch(args...))
	check(s.Resize(s.size))
}

func (s *subject) close() {
	if s.screen != nil {
		s.screen.close()
	}
	check(s.Close())
}

// cost is what a program used while it was sampled.
type cost struct {
	elapsed, cpu time.Duration
	frames       int
}

// settleTime lets start-up work finish.
const settleTime = 1500 * time.Millisecond

// settle leaves a program frozen at its full size, which a window that is
// still opening can forget.
func (s *subject) settle() {
	time.Sleep(settleTime / 2)
	check(s.Resize(s.size.Sub(image.Pt(1, 1))))
	check(s.Resize(s.size))
	time.Sleep(settleTime / 2)
	s.freeze()
}

func (s *subject) freeze() { check(syscall.Kill(s.PID(), syscall.SIGSTOP)) }

// takeTurn samples a frozen program for a second.
func (s *subject) takeTurn() cost {
	check(syscall.Kill(s.PID(), syscall.SIGCONT))
	defer s.freeze()
	time.Sleep(200 * time.Millisecond)
	return s.sample(time.Second)
}

func (s *subject) sample(span time.Duration) cost {
	began, before := time.Now(), must(s.Usage())
	time.Sleep(span)
	after := must(s.Usage())
	return cost{elapsed: time.Since(began), cpu: after.CPU - before.CPU, frames: len(s.screen.paintsSince(began))}
}

func (c cost) perFrame() float64 { return milliseconds(c.cpu) / float64(c.frames) }
func (c cost) rate() float64     { return float64(c.frames) / c.elapsed.Seconds() }
func (c cost) percent() float64  { return 100 * c.cpu.Seconds() / c.elapsed.Seconds() }

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
