package shell

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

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
		s.Post(func() { s.tell("Cannot open "+name, ui.Sentence(err)) })
	}
	switch kind := strings.ToLower(filepath.Ext(name)); {
	case kind == storage.ExportExtension:
		mapsBefore := len(s.data.Maps())
		s.data.Import(file, func(games int, err error) {
			if err = errors.Join(err, file.Close()); err != nil {
				refuse(err)
				return
			}
			s.Toast(importNews(games, len(s.data.Maps())-mapsBefore))
		})
	case kind == replay.Extension:
		s.inBackground(func() func() {
			r, err := replay.Read(file)
			if err = errors.Join(err, file.Close()); err != nil {
				return func() { refuse(err) }
			}
			return func() { s.whenFree(func() { s.Open(route.Watch{Replay: r}) }) }
		})
	case isMap(name):
		s.importMap(name, file, refuse)
	case expected != "":
		s.openStream(name+expected, "", file)
	default:
		refuse(errors.Join(errors.New("it is not a map, a replay or an export of Snake's"), file.Close()))
	}
}

func importNews(games, maps int) string {
	var gained []string
	if games > 0 {
		gained = append(gained, ui.Count(games, "new game"))
	}
	if maps > 0 {
		gained = append(gained, ui.Count(maps, "new map"))
	}
	if gained == nil {
		return "Imported, with no new games or maps."
	}
	return "Imported, with " + strings.Join(gained, " and ") + "."
}
