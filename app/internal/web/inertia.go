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
	inertiaTime = 600 * time.Millisecond
)

// inertia keeps a list scrolling after a flick, ever more slowly.
type inertia struct {
	animation *fyne.Animation
	moving    bool
}

func (i *inertia) start(list *container.Scroll, speed float32) {
	if max(speed, -speed) < flickSpeed {
		return
	}
	i.stop()
	distance, covered := speed*float32(inertiaTime.Seconds())/2, float32(0)
	i.animation = fyne.NewAnimation(inertiaTime, func(share float32) {
		before := list.Offset
		list.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, (share-covered)*distance)})
		covered, i.moving = share, share < 1 && list.Offset != before
	})
	i.animation.Curve = fyne.AnimationEaseOut
	i.animation.Start()
}

// stop reports whether the list was still moving.
func (i *inertia) stop() bool {
	if i.animation != nil {
		i.animation.Stop()
	}
	moving := i.moving
	*i = inertia{}
	return moving
}
