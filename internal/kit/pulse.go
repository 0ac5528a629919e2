package kit

import (
	"time"

	"fyne.io/fyne/v2"
)

// Pulse calls a function just before each frame is painted, for as long as it
// returns true. A stopped pulse costs nothing, so a still screen never repaints.
type Pulse struct {
	Tick      func(now time.Time) (again bool)
	animation *fyne.Animation
}

// Start does nothing to a pulse that is running.
func (p *Pulse) Start() {
	if p.animation != nil {
		return
	}
	p.animation = fyne.NewAnimation(time.Hour, func(float32) {
		if !p.Tick(time.Now()) {
			p.Stop()
		}
	})
	p.animation.RepeatCount = fyne.AnimationRepeatForever
	p.animation.Start()
}

// Stop does nothing to a pulse that has stopped.
func (p *Pulse) Stop() {
	if p.animation != nil {
		p.animation.Stop()
		p.animation = nil
	}
}
