package widgets

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
)

const (
	// swipeReach is how far a finger moves to steer, in canvas units. A
	// further turn in the same drag takes more, because thumbs move in arcs.
	swipeReach = 14
	turnReach  = 22
	// turnBias is how much more a drag must move along a new axis than along
	// the old one, so that a diagonal does not zigzag.
	turnBias = 1.6
)

// swipe finds the turns in one unbroken drag.
type swipe struct {
	travel fyne.Delta
	last   engine.Direction
}

// move takes a finger's latest movement, and returns the turn that it
// completes, or Straight.
func (s *swipe) move(by fyne.Delta) engine.Direction {
	s.travel.DX += by.DX
	s.travel.DY += by.DY
	d, along, across := dominant(s.travel)
	switch {
	case d == s.last:
		s.travel = fyne.Delta{}
		return engine.Straight
	case s.last == engine.Straight && along < swipeReach,
		s.last != engine.Straight && (along < turnReach || along < across*turnBias):
		return engine.Straight
	}
	s.travel, s.last = fyne.Delta{}, d
	return d
}

// dominant returns the direction in which a movement mostly goes, and how far
// it goes that way and sideways.
func dominant(move fyne.Delta) (d engine.Direction, along, across float32) {
	x, y := max(move.DX, -move.DX), max(move.DY, -move.DY)
	switch {
	case x >= y && move.DX > 0:
		return engine.Right, x, y
	case x >= y:
		return engine.Left, x, y
	case move.DY > 0:
		return engine.Down, y, x
	default:
		return engine.Up, y, x
	}
}
