package shell

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage"
)

// isMap allows for the ".txt" that Notepad adds to a name.
func isMap(name string) bool {
	return slices.Contains(mapfile.Extensions(), filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt")))
}

// importMap adds a file to the player's maps and shows it. It closes the file.
func (s *shell) importMap(name string, file io.ReadCloser, refuse func(error)) {
	s.inBackground(func() func() {
		read, err := mapfile.Read(file, name)
		err = errors.Join(err, file.Close())
		return func() {
			var id storage.MapID
			if err == nil {
				id, err = s.catalog.Import(read)
			}
			if err != nil {
				refuse(err)
				return
			}
			for _, warning := range read.Warnings {
				s.Log().Warn("map", "warning", warning.String())
			}
			own, _ := s.catalog.Find(id)
			s.Toast("“" + own.Map.Name + "” is in your maps.")
			s.whenFree(func() { s.showImported(id) })
		}
	})
}

func (s *shell) showImported(id storage.MapID) {
	// Going back to a list that is open means that there are never two editors.
	list := slices.IndexFunc(s.stack, func(p page) bool { return p.route.Name() == route.Maps{}.Name() })
	if list < 0 {
		list = len(s.stack)
		s.Open(route.Maps{})
	}
	s.push(route.MapCard{Own: id}, list+1)
}
