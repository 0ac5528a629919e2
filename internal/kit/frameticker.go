package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// FrameTicker calls a function just before each frame is painted, for as long as it
// returns true. A stopped ticker costs nothing, so a still screen never repaints.
type FrameTicker struct {
	Tick      func(now time.Time) (again bool)
	animation *fyne.Animation
	// idle counts the frames since Tick last returned false.
	idle int
}

// lingerFrames keeps a finished ticker in Fyne's list for a moment. One that is
// started again just after it stopped would miss a frame.
const lingerFrames = 3

// Start makes Tick run before the next frame.
func (f *FrameTicker) Start() {
	f.idle = 0
	if f.animation != nil {
		return
	}
	f.animation = fyne.NewAnimation(time.Hour, func(float32) {
		if f.idle == 0 && f.Tick(time.Now()) {
			return
		}
		if f.idle++; f.idle == lingerFrames {
			f.Stop()
		}
	})
	f.animation.RepeatCount = fyne.AnimationRepeatForever
	f.animation.Start()
}

// Stop does nothing to a ticker that has stopped.
func (f *FrameTicker) Stop() {
	if f.animation != nil {
		f.animation.Stop()
		f.animation = nil
	}
}
