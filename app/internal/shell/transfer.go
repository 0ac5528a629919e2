package shell

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/kit"
)

func (s *shell) SaveFile(name string, data []byte) {
	name = files.SafeName(name)
	if tab, ok := s.window.(web.Tab); ok {
		tab.Download(name, data)
		s.Toast("Downloading " + name)
		return
	}
	report := func(place string, err error) func() {
		if err != nil {
			return func() { s.Toast("The file could not be saved: " + err.Error()) }
		}
		return func() { s.Toast("Saved as " + place) }
	}
	if !kit.OnTouchDriver() {
		s.asErrand(func() func() { return report(files.Write(files.Folder(), name, data)) })
		return
	}
	save := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			return // cancelled
		}
		s.asErrand(func() func() {
			if err == nil {
				_, err = file.Write(data)
				err = errors.Join(err, file.Close())
			}
			return report(name, err)
		})
	}, s.window)
	save.SetFileName(name)
	save.Show()
}

func (s *shell) OpenFile(title string, extensions ...string) {
	if tab, ok := s.window.(web.Tab); ok {
		tab.Pick(extensions)
		return
	}
	if !kit.OnTouchDriver() {
		s.Open(route.Pick{Title: title, Extensions: extensions, Picked: s.openPath})
		return
	}
	// Phones filter by media type, and these files have none.
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			s.Toast(ui.Sentence(err))
		} else if file != nil {
			s.openStream(file.URI().Name(), extensions[0], file)
		}
	}, s.window)
}
