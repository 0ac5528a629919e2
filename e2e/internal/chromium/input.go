//go:build linux

package chromium

import (
	"image"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Press presses and releases keys of a US keyboard, named as KeyboardEvent.code does.
func (t *Tab) Press(codes ...string) {
	t.tb.Helper()
	for _, code := range codes {
		key := code
		if letter, ok := strings.CutPrefix(code, "Key"); ok {
			key = strings.ToLower(letter)
		}
		t.PressOnLayout(code, key)
	}
}

// PressOnLayout presses and releases the key at a position, which types key.
func (t *Tab) PressOnLayout(code, key string) {
	t.tb.Helper()
	t.key(input.DispatchKeyEventTypeRawKeyDown, code, key, false)
	t.key(input.DispatchKeyEventTypeKeyUp, code, key, false)
}

// Hold presses a key that types nothing, and releases it after some repeats.
func (t *Tab) Hold(code string, repeats int) {
	t.tb.Helper()
	for n := range repeats + 1 {
		t.key(input.DispatchKeyEventTypeRawKeyDown, code, code, n > 0)
	}
	t.key(input.DispatchKeyEventTypeKeyUp, code, code, false)
}

func (t *Tab) key(kind input.DispatchKeyEventType, code, key string, repeat bool) {
	t.tb.Helper()
	call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: key, AutoRepeat: &repeat})
}

// Type enters text without keys, as a soft keyboard or a paste does.
func (t *Tab) Type(text string) {
	t.tb.Helper()
	call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// Paste presses Ctrl+V.
func (t *Tab) Paste() {
	t.tb.Helper()
	call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Code: "KeyV", Key: "v", WindowsVirtualKeyCode: 'V', Modifiers: int64(chromedp.ModifierCtrl),
	})
}

// ClickAt clicks the mouse. Points are in CSS pixels.
func (t *Tab) ClickAt(at image.Point) {
	t.tb.Helper()
	run(t, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, float64(at.X), float64(at.Y)))
	run(t, chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
}

// Touch puts fingers down together.
func (t *Tab) Touch(fingers ...image.Point) {
	t.tb.Helper()
	t.touch(input.DispatchTouchEventTypeTouchStart, fingers...)
}

// Slide moves the one finger that is down, in a few steps.
func (t *Tab) Slide(from, to image.Point) {
	t.tb.Helper()
	const steps = 3
	for step := 1; step <= steps; step++ {
		t.touch(input.DispatchTouchEventTypeTouchMove, from.Add(to.Sub(from).Mul(step).Div(steps)))
	}
}

// Spread puts two fingers down beside a point, moves each from one distance to another, and lifts them.
func (t *Tab) Spread(middle image.Point, from, to int) {
	t.tb.Helper()
	const steps = 8
	t.Touch(middle.Sub(image.Pt(from, 0)), middle.Add(image.Pt(from, 0)))
	for step := 1; step <= steps; step++ {
		reach := image.Pt(from+(to-from)*step/steps, 0)
		t.touch(input.DispatchTouchEventTypeTouchMove, middle.Sub(reach), middle.Add(reach))
	}
	t.Lift()
}

// Lift lifts every finger.
func (t *Tab) Lift() {
	t.tb.Helper()
	t.touch(input.DispatchTouchEventTypeTouchEnd)
}

// TapAt touches a point and lifts.
func (t *Tab) TapAt(at image.Point) {
	t.tb.Helper()
	t.Touch(at)
	t.Lift()
}

// Swipe touches a point, slides to another and lifts.
func (t *Tab) Swipe(from, to image.Point) {
	t.tb.Helper()
	t.Touch(from)
	t.Slide(from, to)
	t.Lift()
}

// Drag is a swipe that is cancelled at its end, so that a list does not coast on.
func (t *Tab) Drag(from, to image.Point) {
	t.tb.Helper()
	t.Touch(from)
	t.Slide(from, to)
	t.touch(input.DispatchTouchEventTypeTouchCancel)
}

func (t *Tab) touch(kind input.DispatchTouchEventType, fingers ...image.Point) {
	t.tb.Helper()
	points := make([]*input.TouchPoint, len(fingers))
	for i, at := range fingers {
		points[i] = &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i))}
	}
	call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
}
