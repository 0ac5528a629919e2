package web

import (
	"fmt"
	"image/color"
	"syscall/js"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// textInput is an input element that lies over a [kit.Field]. Only a real one
// gets a soft keyboard, input methods, the system's fonts and paste.
type textInput struct {
	element js.Value
	// inDialog is set while a dialog, which may have a field, is open.
	inDialog bool
	field    *kit.Field
}

func (t *tab) SetDialogOpen(open bool) {
	if open || t.textInput.inDialog {
		t.textInput.inDialog = open
		fyne.Do(t.placeTextInput) // once the layout has settled
	}
}

func (t *tab) placeTextInput() {
	var found placedObject
	in := &t.textInput
	if in.inDialog {
		found = findField(t.Canvas().Content())
	}
	field, _ := found.object.(*kit.Field)
	if field != nil {
		in.cover(found.corner, field.Size(), t.unit())
	}
	if field != in.field {
		in.edit(field)
	}
}

func (in *textInput) cover(corner fyne.Position, size fyne.Size, unit float32) {
	colors := kit.Colors()
	// A phone zooms in on text of less than 16 pixels.
	in.element.Get("style").Set("cssText", fmt.Sprintf(
		"left:%fpx;top:%fpx;width:%fpx;height:%fpx;font-size:%fpx;color:%s;background:%s;border-color:%s",
		corner.X*unit, corner.Y*unit, size.Width*unit, size.Height*unit, kit.Dp(17),
		cssColor(colors.Text), cssColor(colors.Background), cssColor(colors.Accent)))
}

func cssColor(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (in *textInput) edit(field *kit.Field) {
	in.field = field
	in.element.Call("blur")
	in.element.Set("hidden", field == nil)
	if field == nil {
		return
	}
	mode := "text"
	if field.Numeric {
		mode = "numeric"
	}
	in.element.Set("inputMode", mode)
	in.element.Set("value", field.Text)
	field.OnReplaced = func(text string) { in.element.Set("value", text) }
	in.element.Call("focus")
	in.element.Call("select")
}

// withField runs f on the UI thread, unless the prompt has closed by then.
func (in *textInput) withField(f func(*kit.Field)) {
	fyne.Do(func() {
		if in.field != nil {
			f(in.field)
		}
	})
}

func (t *tab) listenToTextInput() {
	in := &t.textInput
	listen(in.element, "input", func(js.Value) {
		text := in.element.Get("value").String()
		in.withField(func(field *kit.Field) { field.SetText(text) })
	})
	// The driver cancels every mouse event that reaches the document.
	for _, name := range []string{"mousedown", "mousemove", "mouseup", "contextmenu"} {
		listen(in.element, name, func(event js.Value) { event.Call("stopPropagation") })
	}
	listen(global, "wheel", func(js.Value) { fyne.Do(func() { t.SetDialogOpen(in.inDialog) }) })
}

func (in *textInput) keyDown(event js.Value) {
	// Safari has ended a composition by the time of its Enter, but marks the key.
	const composingKeyCode = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(composingKeyCode)) {
		return
	}
	switch event.Get("key").String() {
	case "Enter":
		if !event.Get("repeat").Truthy() { // the Enter that opened the prompt may still be held
			in.withField(func(field *kit.Field) { field.OnSubmitted(field.Text) })
		}
	case "Escape":
		in.withField(func(field *kit.Field) { field.OnCancel() })
	case "Tab":
		event.Call("preventDefault")
	}
}
