//go:build linux

package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/storage"
)

const launches = 7

func megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

// startUp returns the medians of the time to the first frame, and of the
// memory a little later.
func (s *subject) startUp(args ...string) (time.Duration, int64) {
	defer s.close()
	s.launch(args...) // the first launch fills the disk's and the GPU's caches
	var (
		delays []time.Duration
		sizes  []int64
	)
	for range launches {
		time.Sleep(time.Second)
		check(s.Terminate())
		time.Sleep(300 * time.Millisecond)
		began := time.Now()
		s.launch(args...)
		time.Sleep(2 * time.Second)
		paints := s.screen.paintsSince(began)
		if len(paints) < 2 {
			check(errors.New("no frame was painted"))
		}
		// The first is the X server clearing the new window.
		delays, sizes = append(delays, paints[1].Sub(began)), append(sizes, must(s.Usage()).RSS)
	}
	return median(delays), median(sizes)
}

func measureStart() {
	s := newGame(desktopSize)
	s.prepare(func(store *storage.Store) {
		for n := range 10_000 {
			setup := enginetest.Open(10+n%10, 10, uint64(n))
			setup.Rules.Mode = engine.Modes()[n%len(engine.Modes())]
			recorder, drive := record(setup, replay.Ranked), enginetest.Wander(uint64(n))
			for game := recorder.Game(); !game.Over() && game.Tick() < 50+n%200; {
				recorder.Step(drive(game))
			}
			recorder.Quit()
			store.Finish(recorder.Replay(), recorder.Game(), nil)
		}
	})
	delay, size := s.startUp()
	fmt.Printf("  %-28s first frame after %3.0f ms, %3.0f MB resident\n", "the game", milliseconds(delay), megabytes(size))
	compare := func(name string, base *subject, args ...string) {
		baseDelay, baseSize := base.startUp(args...)
		fmt.Printf("  %-28s first frame after %3.0f ms, %3.0f MB resident   the game: %.2fx and %.2fx\n",
			name, milliseconds(baseDelay), megabytes(baseSize), float64(delay)/float64(baseDelay), float64(size)/float64(baseSize))
	}
	compare("baseline", newBaseline(desktopSize))
	compare("baseline with a line of text", newBaseline(desktopSize), "--labelled")
	compare("the game with none played", newGame(desktopSize))
}

// measureSoak's baseline is a run of one game.
func measureSoak() {
	for _, games := range []int{1, 500} {
		soak(games)
	}
}

func soak(games int) {
	s := newGame(desktopSize)
	defer s.close()
	s.launch("--size", "5x5", "--speed", "10")
	must(s.Wait(rig.Screen("menu")))
	for game := 1; game <= games; game++ {
		s.screen.press(enterCode)
		must(s.Wait(rig.Msg("start")))
		s.screen.press(upCode)
		must(s.Wait(rig.Msg("over")))
		s.screen.press(escapeCode)
		must(s.Wait(rig.Screen("menu")))
		if game == games || game%100 == 0 {
			fmt.Printf("  after game %3d: %.0f MB resident\n", game, megabytes(must(s.Usage()).RSS))
		}
	}
	time.Sleep(settleTime)
	check(syscall.Kill(s.PID(), syscall.SIGQUIT)) // on which Go lists its goroutines
	must(s.WaitExit())
	fmt.Printf("  after game %3d: %d goroutines\n", games, strings.Count(s.Output(), "\ncreated by ")+1)
}
