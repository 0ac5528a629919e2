package transfer

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// OpenFile implements [ui.Files].
func (t *Transfer) OpenFile(title msg.Text, extensions ...string) {
	switch tab, inBrowser := t.Window.(web.Tab); {
	case inBrowser:
		tab.Pick(extensions)
	case kit.OnTouchDriver():
		// Phones filter by media type, and these files have none.
		dialog.ShowFileOpen(t.readPicked, t.Window)
	default:
		t.choose(files.Choice{Title: title.String(), Extensions: extensions}, t.OpenPath, func() {
			t.Host.Open(route.Pick{Title: title, Extensions: extensions, Picked: t.OpenPath})
		})
	}
}

// readPicked is a phone's picker's callback, which is not on the UI thread. On
// iOS the file is gone once it returns.
func (t *Transfer) readPicked(file fyne.URIReadCloser, err error) {
	switch {
	case err != nil:
		t.Thread.Post(func() { t.Host.Toast(explain.Error(err)) })
	case file != nil: // else the picker was cancelled
		name := file.URI().Name()
		data, err := readAll(file)
		err = errors.Join(err, file.Close())
		t.Thread.Post(func() { t.open(name, func() ([]byte, error) { return data, err }) })
	}
}
