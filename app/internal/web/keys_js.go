package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

// listenToKeys takes the driver's place, which cannot name letters, reports
// off the UI thread, and keeps even Ctrl+R from the browser.
func (t *tab) listenToKeys() {
	listen(global, "keydown", func(event js.Value) {
		event.Call("stopPropagation")
		if event.Get("target").Equal(t.editor.input) {
			t.editorKey(event)
			return
		}
		press, named := pressOf(event.Get("code").String(), event.Get("key").String())
		press.Repeat, press.Modifiers = event.Get("repeat").Truthy(), modifiersOf(event)
		if named && !isBrowsers(press) {
			event.Call("preventDefault")
			fyne.Do(func() { t.game.Keyboard.Down(press) })
		}
	})
	// This one goes on to the document, where the sound library waits for a gesture.
	listen(global, "keyup", func(event js.Value) {
		if press, named := pressOf(event.Get("code").String(), event.Get("key").String()); named {
			fyne.Do(func() { t.game.Keyboard.Up(press) })
		}
	})
}

func modifiersOf(event js.Value) (held fyne.KeyModifier) {
	for property, modifier := range map[string]fyne.KeyModifier{
		"shiftKey": fyne.KeyModifierShift, "altKey": fyne.KeyModifierAlt,
		"ctrlKey": fyne.KeyModifierShortcutDefault, "metaKey": fyne.KeyModifierShortcutDefault,
	} {
		if event.Get(property).Truthy() {
			held |= modifier
		}
	}
	return held
}
