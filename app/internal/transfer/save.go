package transfer

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// SaveFile implements [ui.Files].
func (t *Transfer) SaveFile(name string, data []byte) {
	name = files.SafeName(name)
	switch tab, inBrowser := t.Window.(web.Tab); {
	case inBrowser:
		tab.Download(name, data)
		t.Host.Toast(msg.TransferDownloading(msg.Verbatim(name)))
	case kit.OnTouchDriver():
		save := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) { t.writePicked(file, err, data) }, t.Window)
		save.SetFileName(name)
		save.Show()
	default:
		t.choose(files.Choice{Title: msg.TransferSaveAs().String(), Extensions: []string{filepath.Ext(name)}, SaveAs: name},
			func(path string) { t.Thread.Go(func() { t.reportSaved(path, files.Replace(path, data)) }) },
			func() { t.Thread.Go(func() { t.reportSaved(files.Write(files.Folder(), name, data)) }) })
	}
}

// writePicked is a phone's picker's callback, which is not on the UI thread.
// On iOS the file is gone once it returns.
func (t *Transfer) writePicked(file fyne.URIWriteCloser, err error, data []byte) {
	switch {
	case err != nil:
		t.reportSaved("", err)
	case file != nil: // else the picker was cancelled
		// The player may have changed the name, and on iOS Fyne calls every file "filename".
		name := file.URI().Name()
		_, err = file.Write(data)
		t.reportSaved(name, errors.Join(err, file.Close()))
	}
}

// reportSaved may be called on any goroutine.
func (t *Transfer) reportSaved(place string, err error) {
	t.Thread.Post(func() {
		if err != nil {
			t.Host.Log.Warn("file", "error", err)
			t.Host.Tell(msg.TransferNotSaved(), explain.Error(err))
		} else {
			t.Host.Toast(msg.TransferSavedAs(msg.Verbatim(place)))
		}
	})
}
