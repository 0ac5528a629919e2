package platform

import "time"

// awakeLimit lets a phone that was put down on a paused game go to sleep after all.
const awakeLimit = 5 * time.Minute

// AwakeTimer keeps the screen from dimming for as long as things happen on it.
// It belongs to the UI thread.
type AwakeTimer struct {
	post      func(func())
	keepAwake func(bool)
	timer     *time.Timer // nil while the screen may dim
	until     time.Time
}

// NewAwakeTimer returns a timer that reaches the UI thread through post.
func NewAwakeTimer(post func(func())) *AwakeTimer {
	return &AwakeTimer{post: post, keepAwake: keepAwake}
}

// Extend keeps the screen awake for some minutes from now.
func (a *AwakeTimer) Extend() {
	a.until = time.Now().Add(awakeLimit)
	if a.timer == nil {
		a.keepAwake(true)
		a.timer = time.AfterFunc(awakeLimit, func() { a.post(a.expire) })
	}
}

// Release lets the screen dim.
func (a *AwakeTimer) Release() {
	if a.timer != nil {
		a.timer.Stop()
		a.timer = nil
		a.keepAwake(false)
	}
}

func (a *AwakeTimer) expire() {
	if left := time.Until(a.until); left > 0 && a.timer != nil {
		a.timer.Reset(left)
	} else {
		a.Release()
	}
}
