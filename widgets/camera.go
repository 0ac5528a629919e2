package widgets

import (
	"image"
	"math"
	"time"

	"github.com/snake/snake/internal/paint"
)

const (
	// cameraStiffness is per second. The camera trails a snake at Normal speed by
	// under a cell, and covers nine tenths of a leap through a portal in 0.22 s.
	cameraStiffness = 18
	// longestFrame keeps the camera from jumping after a stall or a rest.
	longestFrame = time.Second / 30
)

// camera is the centre of the view, in pixels of the picture. It hangs on the
// head by a critically damped spring, so that neither its place nor its speed
// ever jumps, and it never overshoots.
type camera struct {
	x, y cameraAxis
	// moved is when it last did so, or zero if it has yet to find the head.
	moved time.Time
}

type cameraAxis struct {
	picture, view float64
	// wraps is set if the picture repeats along the axis.
	wraps     bool
	at, speed float64
}

func newCamera(picture, view image.Point, wraps bool) camera {
	axis := func(picture, view int) cameraAxis {
		return cameraAxis{picture: float64(picture), view: float64(view), wraps: wraps && picture > view, at: float64(view) / 2}
	}
	return camera{x: axis(picture.X, view.X), y: axis(picture.Y, view.Y)}
}

// reset makes the camera go straight to the next head that it is given.
func (c *camera) reset() { c.moved = time.Time{} }

// chase moves the camera towards a head, and reports whether it has further to
// go. With cuts set, it does not sweep to a head that is out of view.
func (c *camera) chase(head paint.Point, now time.Time, cuts bool) bool {
	seconds := min(now.Sub(c.moved), longestFrame).Seconds()
	if c.moved.IsZero() || cuts && (c.x.misses(head.X) || c.y.misses(head.Y)) {
		seconds = time.Hour.Seconds()
	}
	c.moved = now
	movesX, movesY := c.x.chase(head.X, seconds), c.y.chase(head.Y, seconds)
	return movesX || movesY
}

// view returns the pixels in view. Where the picture wraps, they may lie beyond it.
func (c *camera) view() image.Rectangle {
	corner := image.Pt(int(math.Round(c.x.at-c.x.view/2)), int(math.Round(c.y.at-c.y.view/2)))
	return image.Rect(0, 0, int(c.x.view), int(c.y.view)).Add(corner)
}

// nearest returns the copy of an area of the picture that is closest to the camera.
func (c *camera) nearest(area image.Rectangle) image.Rectangle {
	shift := func(a *cameraAxis, place int) int { return int(math.Round(a.nearest(float64(place)))) - place }
	return area.Add(image.Pt(shift(&c.x, (area.Min.X+area.Max.X)/2), shift(&c.y, (area.Min.Y+area.Max.Y)/2)))
}

// repeats returns the offsets at which the picture may be in view along the axis.
func (a *cameraAxis) repeats() (first, last, period int) {
	if a.wraps {
		return -int(a.picture), int(a.picture), int(a.picture)
	}
	return 0, 0, 1
}

func (a *cameraAxis) nearest(place float64) float64 {
	if a.wraps {
		return a.at + math.Remainder(place-a.at, a.picture)
	}
	return place
}

func (a *cameraAxis) misses(place float64) bool { return math.Abs(a.nearest(place)-a.at) > a.view/2 }

func (a *cameraAxis) chase(head, seconds float64) (moving bool) {
	goal := a.nearest(head)
	if !a.wraps {
		goal = min(max(goal, a.view/2), a.picture-a.view/2)
	}
	away := a.at - goal
	drift, decay := (a.speed+cameraStiffness*away)*seconds, math.Exp(-cameraStiffness*seconds)
	a.at, a.speed = goal+(away+drift)*decay, (a.speed-cameraStiffness*drift)*decay
	moving = math.Abs(a.at-goal) > 0.25 || math.Abs(a.speed) > 5
	if !moving {
		a.at, a.speed = goal, 0
	}
	if a.wraps {
		a.at -= a.picture * math.Floor(a.at/a.picture)
	}
	return moving
}
