package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// OnTouchDriver reports whether this is Fyne's driver for phones, which a
// phone's browser is not.
func OnTouchDriver() bool {
	_, ok := fyne.CurrentApp().Driver().(mobile.Driver)
	return ok
}

// Coasting reports an event that the touch driver made up after the finger
// lifted. Those alone carry an absolute position.
func Coasting(event *fyne.DragEvent) bool { return OnTouchDriver() && !event.AbsolutePosition.IsZero() }
