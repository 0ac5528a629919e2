package web

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

// listenToPaste needs no permission, unlike reading the clipboard, and works on plain HTTP.
func (t *tab) listenToPaste() {
	listen(global, "paste", func(event js.Value) {
		if !event.Get("target").Equal(t.textInput.element) {
			text := event.Get("clipboardData").Call("getData", "text/plain").String()
			fyne.Do(func() { t.game.Paste(text) })
		}
	})
}
