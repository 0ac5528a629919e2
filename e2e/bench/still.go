//go:build linux

package main

import (
	"fmt"
	"time"
)

// idleTime is how long the game may animate without input.
const idleTime = 10 * time.Second

func sampled(s *subject, begin func(*subject)) cost {
	defer s.close()
	begin(s)
	time.Sleep(settleTime)
	return s.sample(3 * time.Second)
}

func measureStill() {
	base := sampled(newBaseline(desktopSize), func(s *subject) { s.launch("--still") })
	for _, still := range []struct {
		name  string
		begin func(*subject)
	}{
		{"paused", func(s *subject) {
			playStraight(s)
			s.screen.press(spaceCode)
		}},
		{"settings", func(s *subject) {
			s.launch()
			check(s.Choose("Settings"))
		}},
		{"the list of maps", func(s *subject) {
			s.launch()
			check(s.Choose("Maps"))
		}},
		{"waiting for the first key, after ten seconds", func(s *subject) {
			s.launch("--play")
			time.Sleep(idleTime)
		}},
		{"waiting for it behind another window", func(s *subject) {
			s.launch("--play")
			check(s.Blur())
		}},
		{"the menu, after ten seconds", func(s *subject) {
			s.launch()
			time.Sleep(idleTime)
		}},
		{"the menu, behind another window", func(s *subject) {
			s.launch()
			check(s.Blur())
		}},
	} {
		game := sampled(newGame(desktopSize), still.begin)
		fmt.Printf("  %-46s %d repaints, %.2f%% of a core   baseline %d repaints, %.2f%%\n",
			still.name, game.frames, game.percent(), base.frames, base.percent())
	}
}
