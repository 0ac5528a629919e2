package transfer

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// OpenPath opens a file on this device.
func (t *Transfer) OpenPath(path string) {
	file, err := os.Open(path)
	if err != nil {
		t.Host.Toast(explain.Error(err))
		return
	}
	t.OpenStream(filepath.Base(path), "", file)
}

// OpenStream opens a file by its extension, or as expected if its name does
// not tell. It closes the file.
func (t *Transfer) OpenStream(name, expected string, file io.ReadCloser) {
	refuse := func(err error) {
		t.Host.Post(func() { t.Host.Tell(msg.TODO("Cannot open "+name), explain.Error(err)) })
	}
	switch kind := strings.ToLower(filepath.Ext(name)); {
	case kind == storage.ExportExtension:
		mapsBefore := len(t.Profile.Maps())
		t.Profile.Import(file, func(games int, err error) {
			if err = errors.Join(err, file.Close()); err != nil {
				refuse(err)
				return
			}
			t.Host.Toast(msg.TODO(importNews(games, len(t.Profile.Maps())-mapsBefore)))
		})
	case kind == replay.Extension:
		t.Thread.Background(func() func() {
			r, err := replay.Read(file)
			if err = errors.Join(err, file.Close()); err != nil {
				return func() { refuse(err) }
			}
			return func() { t.Host.WhenFree(func() { t.Host.Open(route.Watch{Replay: r}) }) }
		})
	case isMap(name):
		t.importMap(name, file, refuse)
	case expected != "":
		t.OpenStream(name+expected, "", file)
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
