// Package platform does what phones need and Fyne leaves undone: it notices a
// lost focus and keeps the screen awake.
package platform

import (
	"context"
	"time"
)

// focusInterval is shorter than a step of all but the fastest snakes.
const focusInterval = 100 * time.Millisecond

// FocusWatcher passes on Fyne's word of the foreground. On Android it also
// polls the window's focus, because Fyne says nothing when the notification
// shade or a call comes over the game. It belongs to the UI thread.
type FocusWatcher struct {
	post          func(func())
	setForeground func(bool)
	hasFocus      func() bool // nil where there is no need to poll
	stopPolling   context.CancelFunc
}

// NewFocusWatcher returns a watcher that calls setForeground on the UI thread, which post leads to.
func NewFocusWatcher(post func(func()), setForeground func(bool)) *FocusWatcher {
	return &FocusWatcher{post: post, setForeground: setForeground, hasFocus: hasFocus}
}

// EnteredForeground is for [fyne.Lifecycle.SetOnEnteredForeground].
func (w *FocusWatcher) EnteredForeground() {
	w.setForeground(true)
	if w.hasFocus != nil && w.stopPolling == nil {
		var ctx context.Context
		ctx, w.stopPolling = context.WithCancel(context.Background())
		go w.poll(ctx)
	}
}

// ExitedForeground is for [fyne.Lifecycle.SetOnExitedForeground].
func (w *FocusWatcher) ExitedForeground() {
	if w.stopPolling != nil {
		w.stopPolling()
		w.stopPolling = nil
	}
	w.setForeground(false)
}

func (w *FocusWatcher) poll(ctx context.Context) {
	ticker := time.NewTicker(focusInterval)
	defer ticker.Stop()
	for wasFocused := true; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if focused := w.hasFocus(); focused != wasFocused {
			wasFocused = focused
			w.post(func() {
				if ctx.Err() == nil {
					w.setForeground(focused)
				}
			})
		}
	}
}
