package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

func (t *tab) FullScreen() bool { return t.fullScreen }

// SetFullScreen replaces the driver's method, which does nothing.
func (t *tab) SetFullScreen(full bool) {
	t.fullScreen = full
	switch {
	case full && !document.Get("fullscreenEnabled").Truthy():
		fyne.Do(func() { t.leaveFullScreen(true) })
	case full:
		t.enterFullScreen()
	case isFullScreen():
		go func() { _, _ = await(document.Call("exitFullscreen")) }() // which fails only if it has ended
	}
}

func isFullScreen() bool { return document.Get("fullscreenElement").Truthy() }

// enterFullScreen may be refused for want of a gesture, and is tried again at the next.
func (t *tab) enterFullScreen() {
	if t.fullScreen && !isFullScreen() && document.Get("fullscreenEnabled").Truthy() {
		request := document.Get("documentElement").Call("requestFullscreen")
		go func() { _, _ = await(request) }()
	}
}

func (t *tab) leaveFullScreen(refused bool) {
	if t.fullScreen {
		t.fullScreen = false
		t.game.LeftFullScreen(refused)
	}
}

func (t *tab) listenToFullScreen() {
	for _, gesture := range []string{"keyup", "mouseup", "touchend"} {
		listen(global, gesture, func(event js.Value) {
			if event.Get("key").String() != "Escape" {
				fyne.Do(t.enterFullScreen)
			}
		})
	}
	listen(document, "fullscreenchange", func(js.Value) {
		if !isFullScreen() {
			fyne.Do(func() { t.leaveFullScreen(false) })
		}
	})
}
