//go:build linux

package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
)

//go:embed testdata/vsync.c
var vsyncSource string

const (
	swapSteps = 200
	swapSpeed = 7
	// wakeTime is allowed for the game's ticker to wake and take a step.
	wakeTime = 2 * time.Millisecond
)

// measureSwap's baselines are the release, and the game with a swap that returns at once.
func measureSwap() {
	dir := must(os.MkdirTemp("", "snake-bench-"))
	defer func() { check(os.RemoveAll(dir)) }()
	library := filepath.Join(dir, "vsync.so")
	compile := exec.Command("cc", "-shared", "-fPIC", "-o", library, "-x", "c", "-")
	compile.Stdin, compile.Stderr = strings.NewReader(vsyncSource), os.Stderr
	check(compile.Run())

	for _, run := range []struct{ name, binary, preload string }{
		{"the game", "", library},
		{"baseline: the release", releaseBinary(), library},
		{"baseline: a swap that never blocks", "", ""},
	} {
		func() {
			s := newSubject(rig.Options{Binary: run.binary, Screen: desktopSize, Env: []string{"LD_PRELOAD=" + run.preload}})
			defer s.close()
			late, longest := s.lateSteps()
			if run.preload != "" && !strings.Contains(s.Output(), "vsync:") {
				check(errors.New("the swap was not made to block"))
			}
			fmt.Printf("  %-36s %3d of %d steps over a frame late; the longest wait was %.0f ms\n", run.name, late, swapSteps, milliseconds(longest))
		}()
	}
}

// lateSteps counts the steps that missed a whole frame. The frame that is under
// way when a step falls due cannot show it; a step is late if the next one also
// reaches the screen before the UI thread has logged the step.
func (s *subject) lateSteps() (late int, longest time.Duration) {
	setup := engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: 20, Height: 20})}
	setup.Rules.Speed = swapSpeed
	stepTime := time.Duration(must(engine.New(setup)).StepMillis()) * time.Millisecond
	s.launch("--play", "--size", "20x20", "--walls", "wrap", "--speed", strconv.Itoa(swapSpeed), "--seed", "1")
	s.screen.press(leftCode)
	time.Sleep(settleTime)
	check(s.SkipEvents())
	time.Sleep(swapSteps * stepTime)

	// Steps fall due on a fixed beat, which the promptest of them shows.
	var logged, starts []time.Time
	for n := range swapSteps {
		at := must(s.Wait(rig.Msg("step"))).Time
		logged, starts = append(logged, at), append(starts, at.Add(-time.Duration(n)*stepTime))
	}
	start := slices.MinFunc(starts, time.Time.Compare)
	for n, at := range logged {
		due := start.Add(time.Duration(n) * stepTime)
		if paints := s.screen.paintsSince(due.Add(wakeTime)); len(paints) > 1 && paints[1].Before(at) {
			late++
		}
		longest = max(longest, at.Sub(due))
	}
	return late, longest
}
