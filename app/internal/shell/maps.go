package shell

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine/maps"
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
				id, err = s.atlas.Import(read)
			}
			if err != nil {
				refuse(err)
				return
			}
			for _, warning := range read.Warnings {
				s.Log().Warn("map", "warning", warning)
			}
			s.showImported(id)
		}
	})
}

func (s *shell) showImported(id storage.MapID) {
	own, _ := s.atlas.Find(id)
	s.Toast("“" + own.Map.Name + "” is in your maps.")
	if s.modal != nil {
		return // it may be the refusal of another file that was dropped with this one
	}
	// Going back to a list that is open means that there are never two editors.
	list := slices.IndexFunc(s.stack, func(p page) bool { return p.route.Name() == route.Maps{}.Name() })
	if list < 0 {
		list = len(s.stack)
		s.Open(route.Maps{})
	}
	s.push(route.MapCard{Own: id}, list+1)
}

// Tables is [storage.Store.Tables] with the present names of the player's maps.
func (d *data) Tables() []storage.Table {
	tables, rename := d.Store.Tables(), d.renamer()
	for i := range tables {
		rename(tables[i].Category.Map, &tables[i].MapName)
	}
	return tables
}

// Recent is [storage.Store.Recent] with the present names of the player's maps.
func (d *data) Recent() []storage.Score {
	scores, rename := d.Store.Recent(), d.renamer()
	for i := range scores {
		rename(scores[i].Category.Map, &scores[i].MapName)
	}
	return scores
}

// renamer leaves a name alone if its map is gone, or is one of several alike.
func (d *data) renamer() func(maps.ID, *string) {
	names := map[maps.ID][]string{}
	for _, own := range d.Maps() {
		names[own.Content] = append(names[own.Content], own.Map.Name)
	}
	return func(id maps.ID, name *string) {
		if present := names[id]; len(present) > 0 && !slices.Contains(present, *name) {
			*name = present[0]
		}
	}
}
