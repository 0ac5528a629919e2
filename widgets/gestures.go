package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

// Keys receives the key events of a focused [Board].
type Keys interface {
	KeyDown(*fyne.KeyEvent)
	KeyUp(*fyne.KeyEvent)
	TypedKey(*fyne.KeyEvent)
}

var _ interface {
	fyne.Draggable
	mobile.Touchable
	desktop.Keyable
} = (*Board)(nil)

// Dragged implements [fyne.Draggable].
func (b *Board) Dragged(event *fyne.DragEvent) {
	if kit.Coasting(event) {
		return
	}
	if d := b.swipe.move(event.Dragged); d != engine.Straight && b.OnSwipe != nil {
		b.OnSwipe(d)
	}
}

// DragEnd implements [fyne.Draggable]. On the mobile driver it comes late,
// when the next swipe may have begun, so there TouchDown separates swipes.
func (b *Board) DragEnd() {
	if !kit.OnTouchDriver() {
		b.swipe = swipe{}
	}
}

// TouchDown implements [mobile.Touchable].
func (b *Board) TouchDown(*mobile.TouchEvent) { b.swipe = swipe{} }

// TouchUp implements [mobile.Touchable].
func (*Board) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements [mobile.Touchable].
func (*Board) TouchCancel(*mobile.TouchEvent) {}

// KeyDown implements [desktop.Keyable].
func (b *Board) KeyDown(event *fyne.KeyEvent) {
	if b.Keys != nil {
		b.Keys.KeyDown(event)
	}
}

// KeyUp implements [desktop.Keyable].
func (b *Board) KeyUp(event *fyne.KeyEvent) {
	if b.Keys != nil {
		b.Keys.KeyUp(event)
	}
}

// TypedKey implements [fyne.Focusable].
func (b *Board) TypedKey(event *fyne.KeyEvent) {
	if b.Keys != nil {
		b.Keys.TypedKey(event)
	}
}

// TypedRune implements [fyne.Focusable]. Steering goes by keys, not by text.
func (*Board) TypedRune(rune) {}

// FocusGained implements [fyne.Focusable].
func (*Board) FocusGained() {}

// FocusLost implements [fyne.Focusable].
func (*Board) FocusLost() {}
