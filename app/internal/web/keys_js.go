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
		if !named || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy() {
			return
		}
		event.Call("preventDefault")
		press.Repeat = event.Get("repeat").Truthy()
		fyne.Do(func() { t.game.Keyboard.Down(press) })
	})
	// This one goes on to the document, where the sound library waits for a gesture.
	listen(global, "keyup", func(event js.Value) {
		if press, named := pressOf(event.Get("code").String(), event.Get("key").String()); named {
			fyne.Do(func() { t.game.Keyboard.Up(press) })
		}
	})
}
