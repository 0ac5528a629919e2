package shell

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/driver/mobile"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

// onPhone reports whether files go through the system's own dialogs.
func (s *shell) onPhone() bool {
	_, ok := s.config.App.Driver().(mobile.Driver)
	return ok
}

// inBackground does slow work away from the UI thread, and then runs what it returns there.
func (s *shell) inBackground(work func() (then func())) {
	go func() {
		then := work()
		fyne.Do(func() {
			if s.showing() {
				then()
			}
		})
	}()
}

func (s *shell) SaveFile(name string, data []byte) {
	name = files.SafeName(name)
	report := func(place string, err error) func() {
		if err != nil {
			return func() { s.Toast("The file could not be saved: " + err.Error()) }
		}
		return func() { s.Toast("Saved as " + place) }
	}
	if !s.onPhone() {
		s.inBackground(func() func() { return report(files.Write(files.Folder(), name, data)) })
		return
	}
	save := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			return // cancelled
		}
		s.inBackground(func() func() {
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
	if !s.onPhone() {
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

func (s *shell) openPath(path string) {
	file, err := os.Open(path)
	if err != nil {
		s.Toast(ui.Sentence(err))
		return
	}
	s.openStream(filepath.Base(path), "", file)
}

// openStream opens a file by its extension, or as expected if its name does
// not tell. It closes the file.
func (s *shell) openStream(name, expected string, file io.ReadCloser) {
	refuse := func(err error) {
		s.Ask(ui.Question{Title: "Cannot open " + name, Text: ui.Sentence(err), Answers: []ui.Answer{{Label: "OK"}}})
	}
	switch kind := strings.ToLower(filepath.Ext(name)); {
	case kind == storage.ExportExtension:
		s.data.Import(file, func(games int, err error) {
			if err = errors.Join(err, file.Close()); err != nil {
				refuse(err)
				return
			}
			s.Toast(fmt.Sprintf("Imported, with %s.", ui.Count(games, "new game")))
		})
	case kind == replay.Extension:
		s.inBackground(func() func() {
			r, err := replay.Read(file)
			if err = errors.Join(err, file.Close()); err != nil {
				return func() { refuse(err) }
			}
			return func() { s.Open(route.Watch{Replay: r}) }
		})
	case expected != "":
		s.openStream(name+expected, "", file)
	default:
		refuse(errors.Join(errors.New("it is not a replay or an export of Snake's"), file.Close()))
	}
}
