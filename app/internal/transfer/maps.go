package transfer

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// isMap allows for the ".txt" that Notepad adds to a name.
func isMap(name string) bool {
	return slices.Contains(mapfile.Extensions(), filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt")))
}

// importMap adds a file to the player's maps and shows it. It closes the file.
func (t *Transfer) importMap(name string, file io.ReadCloser, refuse func(error)) {
	t.Thread.Background(func() func() {
		read, err := mapfile.Read(file, name)
		err = errors.Join(err, file.Close())
		return func() {
			var id storage.MapID
			if err == nil {
				id, err = t.Catalog.Import(read)
			}
			if err != nil {
				refuse(err)
				return
			}
			for _, warning := range read.Warnings {
				t.Host.Log.Warn("map", "warning", warning.String())
			}
			own, _ := t.Catalog.Find(id)
			t.Host.Toast(msg.TODO("“" + own.Map.Name + "” is in your maps."))
			t.Host.WhenFree(func() { t.Host.OpenAbove(route.Maps{}, route.MapCard{Own: id}) })
		}
	})
}
