package storage

import (
	"path"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/files"
)

// list leaves out the files that other programs drop into folders.
func (s *Store) list(folder string, extensions ...string) ([]files.Info, error) {
	listed, err := s.files.List(folder)
	return slices.DeleteFunc(listed, func(file files.Info) bool {
		return !slices.Contains(extensions, path.Ext(file.Name)) || strings.HasPrefix(path.Base(file.Name), ".")
	}), err
}

// idNamed returns the UUID after which a file is named.
func idNamed(name string) (uuid.UUID, bool) {
	id, err := uuid.Parse(strings.TrimSuffix(path.Base(name), path.Ext(name)))
	return id, err == nil
}

func idsNamed(listed []files.Info) map[uuid.UUID]bool {
	ids := make(map[uuid.UUID]bool, len(listed))
	for _, file := range listed {
		if id, ok := idNamed(file.Name); ok {
			ids[id] = true
		}
	}
	return ids
}
