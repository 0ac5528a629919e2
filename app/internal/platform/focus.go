// Package platform does what phones need and Fyne leaves undone: it notices a
// lost focus and keeps the screen awake.
package platform

import (
	"context"
	"time"
)

// focusInterval is about one step of a slow snake.
const focusInterval = 100 * time.Millisecond

// WatchFocus reports each change of the window's focus until the context ends,
// from a goroutine of its own. It does so only on Android, where Fyne says
// nothing when the notification shade or a call comes over the game.
func WatchFocus(ctx context.Context, changed func(focused bool)) {
	if hasFocus != nil {
		go pollFocus(ctx, hasFocus, changed)
	}
}

func pollFocus(ctx context.Context, hasFocus func() bool, changed func(focused bool)) {
	ticker := time.NewTicker(focusInterval)
	defer ticker.Stop()
	for focused := true; ; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if hasFocus() != focused {
				focused = !focused
				changed(focused)
			}
		}
	}
}
