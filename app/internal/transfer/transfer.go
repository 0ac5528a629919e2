// Package transfer passes files between the game and the player.
package transfer

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/profile"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Transfer implements [ui.Files].
type Transfer struct {
	Host    ui.Host
	Window  fyne.Window
	Thread  *uithread.Thread
	Profile *profile.Profile
	Catalog *mapcatalog.Catalog
}

// beforeExit is [uithread.Thread.Background] for work that the program waits for.
func (t *Transfer) beforeExit(work func() (then func())) {
	t.Thread.Go(func() { t.Thread.Post(work()) })
}

// SaveFile implements [ui.Files].
func (t *Transfer) SaveFile(name string, data []byte) {
	name = files.SafeName(name)
	if tab, ok := t.Window.(web.Tab); ok {
		tab.Download(name, data)
		t.Host.Toast(msg.TODO("Downloading " + name))
		return
	}
	report := func(place string, err error) func() {
		if err != nil {
			return func() { t.Host.Toast(msg.TODO("The file could not be saved: " + err.Error())) }
		}
		return func() { t.Host.Toast(msg.TODO("Saved as " + place)) }
	}
	if !kit.OnTouchDriver() {
		t.beforeExit(func() func() { return report(files.Write(files.Folder(), name, data)) })
		return
	}
	save := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			return // cancelled
		}
		t.beforeExit(func() func() {
			if err == nil {
				_, err = file.Write(data)
				err = errors.Join(err, file.Close())
			}
			return report(name, err)
		})
	}, t.Window)
	save.SetFileName(name)
	save.Show()
}

// OpenFile implements [ui.Files].
func (t *Transfer) OpenFile(title msg.Text, extensions ...string) {
	if tab, ok := t.Window.(web.Tab); ok {
		tab.Pick(extensions)
		return
	}
	if !kit.OnTouchDriver() {
		t.Host.Open(route.Pick{Title: title, Extensions: extensions, Picked: t.OpenPath})
		return
	}
	// Phones filter by media type, and these files have none.
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			t.Host.Toast(explain.Error(err))
		} else if file != nil {
			t.OpenStream(file.URI().Name(), extensions[0], file)
		}
	}, t.Window)
}
