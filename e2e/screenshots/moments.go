//go:build linux

package main

import (
	"image"
	"time"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/internal/journey"
)

// runUp is how many steps a resumed game takes before its picture.
const runUp = 4

func (s *session) catchInMotion() {
	s.await(rig.Msg("step"), runUp)
	s.catch()
}

// catchSoon is for a screen that moves while it waits.
func (s *session) catchSoon() {
	time.Sleep(3 * time.Second)
	s.catch()
}

func (s *session) catchCountIn() {
	s.await(rig.Sound("count"), 3)
	s.catch()
}

func (s *session) catchAutopilot() {
	s.await(func(e rig.Event) bool { return e.Msg == "step" && e.Score >= 15 }, 1)
	s.catch()
}

// timelineHeight is that of the bar above a replay's buttons, in units.
const timelineHeight = 44

// seekLate pauses a replay near its end, where the snakes are long.
func (s *session) seekLate() {
	s.do(func() error { return s.Tap("Play or pause") })
	last := s.reach("Close")
	s.do(func() error { return s.Click(image.Pt(last.Box[0], last.Box[1]-int(s.density*timelineHeight/2))) })
}

// raceGhost goes up, where there is room, while the ghost turns away.
func (s *session) raceGhost() {
	s.do(func() error { return s.Tap("More") })
	s.choose("Race its ghost")
	s.reach("Pause")
	s.do(s.SkipEvents)
	middle := s.window.Div(2)
	s.do(func() error { return s.Drag(middle, middle.Sub(image.Pt(0, 100))) })
	s.await(rig.Msg("step"), 6)
	s.catch()
}

// addRival leaves the lobby scrolled to its top.
func (s *session) addRival() {
	s.choose("Rivals")
	s.reach("Strength")
	if s.driver == rig.Desktop {
		s.do(func() error { return s.Reach("Ready") })
		return
	}
	s.do(func() error {
		_, err := s.ScrollTo("Ready")
		return err
	})
}

func (s *session) playOnline() {
	s.addRival()
	s.choose("Ready")
	s.await(rig.Msg("step"), 3)
	s.catch()
}

func (s *session) finishFirstLevel() {
	s.do(func() error {
		_, err := s.FinishLevel(journey.Levels()[0].Setup())
		return err
	})
	s.reach("Next level")
}

// goToFinale pages through the worlds, and catches the confetti.
func (s *session) goToFinale() {
	for range len(journey.Worlds()) - 1 {
		s.do(func() error { return s.Tap("Next world") })
	}
	s.do(func() error { return s.Tap("Finale") })
	s.catchSoon()
}
