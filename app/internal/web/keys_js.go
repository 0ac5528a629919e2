package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

// listenToKeys replaces the driver's listeners, which cannot name letters, run
// off the UI thread, and keep even Ctrl+R from the browser.
func (t *tab) listenToKeys() {
	listen(global, "keydown", func(event js.Value) {
		event.Call("stopPropagation")
		if event.Get("target").Equal(t.textInput.element) {
			t.textInput.keyDown(event)
			return
		}
		press, named := pressOf(event.Get("code").String(), event.Get("key").String())
		press.Repeat, press.Modifiers = event.Get("repeat").Truthy(), modifiersOf(event)
		if named && !isBrowserShortcut(press) {
			event.Call("preventDefault")
			fyne.Do(func() { t.game.Keyboard.Down(press) })
		}
	})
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
