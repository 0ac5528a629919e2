package web

import (
	"fmt"
	"image/color"
	"syscall/js"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// editor is an input element that lies over a [kit.Field]. Only a real one
// gets a soft keyboard, input methods, the system's fonts and paste.
type editor struct {
	input js.Value
	card  fyne.CanvasObject
	field *kit.Field
}

func (t *tab) Prompting(card fyne.CanvasObject) {
	if card != nil || t.editor.card != nil {
		t.editor.card = card
		fyne.Do(t.placeEditor) // once the layout has settled
	}
}

func (t *tab) placeEditor() {
	var field *kit.Field
	e := &t.editor
	if e.card != nil {
		walk(e.card, fyne.Position{}, func(p placed) bool {
			if found, ok := p.object.(*kit.Field); ok {
				field = found
			}
			return field == nil
		})
	}
	if field != nil {
		e.cover(fyne.CurrentApp().Driver().AbsolutePositionForObject(field), field.Size(), t.unit())
	}
	if field != e.field {
		e.edit(field)
	}
}

func (e *editor) cover(corner fyne.Position, size fyne.Size, unit float32) {
	colors := kit.Colors()
	// A phone zooms in on text of less than 16 pixels.
	e.input.Get("style").Set("cssText", fmt.Sprintf(
		"left:%fpx;top:%fpx;width:%fpx;height:%fpx;font-size:%fpx;color:%s;background:%s;border-color:%s",
		corner.X*unit, corner.Y*unit, size.Width*unit, size.Height*unit, kit.Dp(17),
		cssColor(colors.Text), cssColor(colors.Background), cssColor(colors.Accent)))
}

func cssColor(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (e *editor) edit(field *kit.Field) {
	e.field = field
	e.input.Call("blur")
	e.input.Set("hidden", field == nil)
	if field == nil {
		return
	}
	mode := "text"
	if field.Numeric {
		mode = "numeric"
	}
	e.input.Set("inputMode", mode)
	e.input.Set("value", field.Text)
	e.input.Call("focus")
	e.input.Call("select")
}

// withField runs f on the UI thread, unless the prompt has closed by then.
func (e *editor) withField(f func(*kit.Field)) {
	fyne.Do(func() {
		if e.field != nil {
			f(e.field)
		}
	})
}

func (t *tab) listenToEditor() {
	e := &t.editor
	listen(e.input, "input", func(js.Value) {
		text := e.input.Get("value").String()
		e.withField(func(field *kit.Field) { field.SetText(text) })
	})
	// The driver cancels every mouse event that reaches the document.
	for _, name := range []string{"mousedown", "mousemove", "mouseup", "contextmenu"} {
		listen(e.input, name, func(event js.Value) { event.Call("stopPropagation") })
	}
	listen(global, "wheel", func(js.Value) { fyne.Do(func() { t.Prompting(e.card) }) })
}

func (t *tab) editorKey(event js.Value) {
	// Safari has ended a composition by the time of its Enter, but marks the key.
	const composingKeyCode = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Equal(js.ValueOf(composingKeyCode)) {
		return
	}
	switch event.Get("key").String() {
	case "Enter":
		if !event.Get("repeat").Truthy() { // as the Enter that opened the prompt would
			t.editor.withField(func(field *kit.Field) { field.OnSubmitted(field.Text) })
		}
	case "Escape":
		t.editor.withField(func(field *kit.Field) { field.OnCancel() })
	case "Tab":
		event.Call("preventDefault")
	}
}
