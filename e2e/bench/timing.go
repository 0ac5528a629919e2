//go:build linux

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
)

const (
	keyTrials = 60
	frameTime = time.Second / 60
)

// keyDelay returns how long after a key an area's pixels change.
func (s *subject) keyDelay(code byte, area image.Rectangle) time.Duration {
	time.Sleep(rand.N(frameTime)) // so that keys fall all over the frame
	before, pressed := s.screen.pixels(area), time.Now()
	s.screen.press(code)
	for timeout := time.After(time.Second); ; {
		select {
		case at := <-s.screen.painted:
			if at.After(pressed) && !bytes.Equal(before, s.screen.pixels(area)) {
				return at.Sub(pressed)
			}
		case <-timeout:
			panic(failure{errors.New("a key changed no pixel")})
		}
	}
}

func percentile95(delays []time.Duration) time.Duration {
	slices.Sort(delays)
	return delays[len(delays)*95/100]
}

// measureLatency steers during the count-in, when nothing but the eyes can move.
func measureLatency() {
	var eyes, bare []time.Duration
	func() {
		s := newBaseline(desktopSize)
		defer s.close()
		s.launch("--still")
		for range keyTrials {
			time.Sleep(100 * time.Millisecond)
			bare = append(bare, s.keyDelay(leftCode, image.Rect(0, 0, 30, 30)))
		}
	}()

	s := newGame(desktopSize)
	defer s.close()
	s.launch("--play", "--speed", "0", "--seed", "1")
	must(s.Wait(rig.Msg("start")))
	s.screen.press(upCode)
	s.screen.press(spaceCode)
	middle := image.Rectangle{Max: desktopSize}.Inset(desktopSize.X * 2 / 5)
	for range keyTrials {
		must(s.Wait(rig.Msg("pause")))
		s.screen.press(spaceCode)
		time.Sleep(150 * time.Millisecond)
		eyes = append(eyes, s.keyDelay(leftCode, middle))
		s.screen.press(spaceCode)
	}
	game, base := percentile95(eyes), percentile95(bare)
	fmt.Printf("  95%% of %d keys within %.1f ms (%.1f frames)   baseline %.1f ms\n",
		keyTrials, milliseconds(game), float64(game)/float64(frameTime), milliseconds(base))
}

// measureDrift's baseline is the rules' own time.
func measureDrift() {
	const step, steps = 138 * time.Millisecond, 435
	s := newGame(desktopSize)
	defer s.close()
	playStraight(s)
	first := must(s.Wait(rig.Msg("step")))
	time.Sleep(step * (steps - 10))
	last := must(s.Wait(func(e rig.Event) bool { return e.Msg == "step" && e.Tick == first.Tick+steps }))
	took := last.Time.Sub(first.Time)
	fmt.Printf("  %d steps took %.4f s   baseline %.4f s   drift %+.4f%%\n",
		steps, took.Seconds(), (step * steps).Seconds(), 100*(float64(took)/float64(step*steps)-1))
}
