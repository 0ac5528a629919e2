package shell

import (
	"image"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/storage"
)

// frameAllowance leaves room, in points, for a window's title bar.
const frameAllowance = 40

// windowSize brings a desktop's window back at the size that it last had outside full screen.
type windowSize struct {
	window fyne.Window
	store  *storage.Store
	// restored is the size at the start, and last the latest one.
	restored, last fyne.Size
	// screenRoom is set from when the window runs until it has been fitted to the screen.
	screenRoom func() image.Point
}

func restoreWindowSize(window fyne.Window, store *storage.Store) *windowSize {
	w := &windowSize{window: window, store: store, restored: firstSize}
	if size, ok := store.WindowSize(); ok {
		w.restored = size.Max(smallestSize)
		window.Resize(w.restored)
	}
	w.last = w.restored
	return w
}

// fitTo shrinks a window that was last on a larger screen. The window must be
// running, since only then is its scale known.
func (w *windowSize) fitTo(screenRoom func() image.Point) {
	if w.restored != firstSize {
		w.screenRoom = screenRoom
		w.follow()
	}
}

// follow is called when the window's size has changed.
func (w *windowSize) follow() {
	if w.window.FullScreen() {
		return
	}
	if w.screenRoom != nil {
		pixels, scale := w.screenRoom(), w.window.Canvas().Scale()
		w.screenRoom = nil
		room := fyne.NewSize(float32(pixels.X)/scale, float32(pixels.Y)/scale-frameAllowance)
		if fitted := w.restored.Min(room); pixels.X > 0 && fitted != w.restored {
			w.window.Resize(fitted)
		}
	}
	w.last = w.window.Canvas().Size()
}

// save ignores the fractions that come of scaling, or the window would creep.
func (w *windowSize) save() {
	if change := w.last.Subtract(w.restored); max(change.Width, -change.Width, change.Height, -change.Height) > 1 {
		w.store.SetWindowSize(w.last)
	}
}
