package web

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

const (
	// A finger flicks a list if it lifts at flickSpeed, in units a second,
	// without first standing still for restingTime.
	flickSpeed  = 300
	restingTime = 80 * time.Millisecond
	coastTime   = 600 * time.Millisecond
)

// coast keeps a list scrolling after a flick, ever more slowly.
type coast struct {
	animation *fyne.Animation
	moving    bool
}

func (c *coast) start(list *container.Scroll, speed float32) {
	if max(speed, -speed) < flickSpeed {
		return
	}
	c.stop()
	distance, covered := speed*float32(coastTime.Seconds())/2, float32(0)
	c.animation = fyne.NewAnimation(coastTime, func(share float32) {
		before := list.Offset
		list.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, (share-covered)*distance)})
		covered, c.moving = share, share < 1 && list.Offset != before
	})
	c.animation.Curve = fyne.AnimationEaseOut
	c.animation.Start()
}

// stop reports whether the list was still moving.
func (c *coast) stop() bool {
	if c.animation != nil {
		c.animation.Stop()
	}
	moving := c.moving
	*c = coast{}
	return moving
}
