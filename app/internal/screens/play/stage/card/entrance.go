package card

import (
	"time"

	"github.com/snake/snake/internal/kit"
)

const slideTime = 220 * time.Millisecond

// entrance brings a card in: it waits, and then slides it up from below.
type entrance struct {
	layer *Layer
	// guard takes all touches until the card stands still.
	guard   *kit.Scrim
	waiting bool
	// share is how far the card has come, from 0 to 1.
	share float32

	timer  *time.Timer
	frames kit.FrameTicker
}

func startEntrance(layer *Layer, delay time.Duration, slide bool) *entrance {
	e := &entrance{layer: layer, guard: kit.NewScrim(0), waiting: true}
	e.timer = time.AfterFunc(delay, func() { layer.host.Post(func() { e.endWait(slide) }) })
	return e
}

func (e *entrance) endWait(slide bool) {
	if e.layer.entrance != e {
		return
	}
	e.waiting = false
	e.layer.host.Keyboard.IgnoreHeld()
	if !slide {
		e.arrive()
		return
	}
	e.layer.changed() // a view that follows has come to rest by now
	start := time.Now()
	e.frames.Tick = func(now time.Time) bool {
		left := max(1-float32(now.Sub(start))/float32(slideTime), 0)
		e.share = 1 - left*left*left
		e.layer.changed()
		return true
	}
	e.frames.Start()
	// The slide ends by the clock, since a window that is out of sight gets no frames.
	e.timer = time.AfterFunc(slideTime, func() { e.layer.host.Post(e.arrive) })
}

func (e *entrance) arrive() {
	if e.layer.entrance == e {
		e.layer.endEntrance()
		e.layer.restack()
	}
}

func (e *entrance) stop() {
	e.timer.Stop()
	e.frames.Stop()
}
