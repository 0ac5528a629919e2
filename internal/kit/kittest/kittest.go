// Package kittest runs screens without a display, on a fake clock.
//
// Fyne's own test driver runs posted calls on whichever goroutine posts them,
// and ticks an animation only once. Here the test's goroutine is the UI
// thread, and animations tick at 60 frames a second of fake time.
package kittest

import (
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// FrameTime is the time from one frame to the next.
const FrameTime = time.Second / 60

// App is a headless Fyne app.
type App struct {
	fyne.App
	driver *driver
}

type driver struct {
	fyne.Driver
	mu         sync.Mutex
	posted     []func()
	animations []*fyne.Animation
	touch      bool
}

// device is the test driver's, which may be given a touch screen.
type device struct {
	fyne.Device
	touch bool
}

func (d device) IsMobile() bool { return d.touch }

func (d *driver) Device() fyne.Device { return device{d.Driver.Device(), d.touch} }

// UseTouch makes the device a phone, for whatever is shown from now on.
func (a *App) UseTouch() { a.driver.touch = true }

// Run runs a test in a [synctest] bubble, with a new current app.
func Run(t *testing.T, body func(*testing.T, *App)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		inner := test.NewApp()
		app := &App{App: inner, driver: &driver{Driver: inner.Driver()}}
		fyne.SetCurrentApp(app)
		kit.Theme{Palette: paint.Themes()[0], Zoom: 1}.Apply()
		body(t, app)
	})
}

// Driver implements [fyne.App].
func (a *App) Driver() fyne.Driver { return a.driver }

// Show puts content into a new window of the given size.
func (a *App) Show(content fyne.CanvasObject, width, height float32) fyne.Window {
	window := a.NewWindow("test")
	window.SetPadded(false)
	window.SetContent(content)
	window.Resize(fyne.NewSize(width, height))
	return window
}

// Settle runs posted calls until every other goroutine is waiting.
func (a *App) Settle() {
	for {
		synctest.Wait()
		a.driver.mu.Lock()
		posted := a.driver.posted
		a.driver.posted = nil
		a.driver.mu.Unlock()
		if len(posted) == 0 {
			return
		}
		for _, call := range posted {
			call()
		}
	}
}

// Pass lets time go by, frame after frame.
func (a *App) Pass(d time.Duration) {
	a.Settle()
	for ; d > 0; d -= FrameTime {
		time.Sleep(min(d, FrameTime))
		a.Settle()
		for _, animation := range slices.Clone(a.driver.animations) {
			animation.Tick(0)
		}
	}
}

// Animating reports whether anything is asking for frames.
func (a *App) Animating() bool { return len(a.driver.animations) > 0 }

func (d *driver) DoFromGoroutine(call func(), _ bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.posted = append(d.posted, call)
}

func (d *driver) StartAnimation(a *fyne.Animation) { d.animations = append(d.animations, a) }

func (d *driver) StopAnimation(a *fyne.Animation) {
	d.animations = slices.DeleteFunc(d.animations, func(other *fyne.Animation) bool { return other == a })
}
