package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// FrameTicker calls a function just before each frame is painted, for as long as it
// returns true. A stopped pulse costs nothing, so a still screen never repaints.
type FrameTicker struct {
	Tick      func(now time.Time) (again bool)
	animation *fyne.Animation
	// idle counts the frames since Tick last returned false.
	idle int
}

// lingerFrames keeps a finished pulse in Fyne's list for a moment. One that is
// started again just after it stopped would miss a frame.
const lingerFrames = 3

// Start makes Tick run before the next frame.
func (p *FrameTicker) Start() {
	p.idle = 0
	if p.animation != nil {
		return
	}
	p.animation = fyne.NewAnimation(time.Hour, func(float32) {
		if p.idle == 0 && p.Tick(time.Now()) {
			return
		}
		if p.idle++; p.idle == lingerFrames {
			p.Stop()
		}
	})
	p.animation.RepeatCount = fyne.AnimationRepeatForever
	p.animation.Start()
}

// Stop does nothing to a pulse that has stopped.
func (p *FrameTicker) Stop() {
	if p.animation != nil {
		p.animation.Stop()
		p.animation = nil
	}
}
