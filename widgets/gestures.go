package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"github.com/snake/snake/engine"
)

// Keys receives the key events of a focused [Board].
type Keys interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
}

// gestures is the input side of a [Board].
type gestures struct {
	// Keys, if set, is given the keys while the board has the focus.
	Keys Keys
	// OnSwipe, if set, is called as soon as a drag has gone far enough one way.
	OnSwipe func(engine.Direction)

	swipe swipe
}

var _ interface {
	fyne.Draggable
	mobile.Touchable
	desktop.Keyable
} = (*Board)(nil)

// Dragged implements [fyne.Draggable].
func (g *gestures) Dragged(event *fyne.DragEvent) {
	if coasting(event) {
		return
	}
	if d := g.swipe.move(event.Dragged); d != engine.Straight && g.OnSwipe != nil {
		g.OnSwipe(d)
	}
}

// DragEnd implements [fyne.Draggable]. On the mobile driver it comes late,
// when the next swipe may have begun, so there TouchDown separates swipes.
func (g *gestures) DragEnd() {
	if !onTouchDriver() {
		g.swipe = swipe{}
	}
}

// TouchDown implements [mobile.Touchable].
func (g *gestures) TouchDown(*mobile.TouchEvent) { g.swipe = swipe{} }

// TouchUp implements [mobile.Touchable].
func (*gestures) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements [mobile.Touchable].
func (*gestures) TouchCancel(*mobile.TouchEvent) {}

// KeyDown implements [desktop.Keyable].
func (g *gestures) KeyDown(event *fyne.KeyEvent) {
	if g.Keys != nil {
		g.Keys.KeyDown(event)
	}
}

// KeyUp implements [desktop.Keyable].
func (g *gestures) KeyUp(event *fyne.KeyEvent) {
	if g.Keys != nil {
		g.Keys.KeyUp(event)
	}
}

// TypedKey implements [fyne.Focusable].
func (g *gestures) TypedKey(event *fyne.KeyEvent) {
	if g.Keys != nil {
		g.Keys.TypedKey(event)
	}
}

// TypedRune implements [fyne.Focusable]. Steering goes by keys, not by text.
func (*gestures) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (*gestures) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (*gestures) FocusLost() {}

func onTouchDriver() bool {
	_, ok := fyne.CurrentApp().Driver().(mobile.Driver)
	return ok
}

// coasting reports an event that the mobile driver made up after the finger
// lifted. Those alone carry an absolute position.
func coasting(event *fyne.DragEvent) bool {
	return onTouchDriver() && !event.AbsolutePosition.IsZero()
}
