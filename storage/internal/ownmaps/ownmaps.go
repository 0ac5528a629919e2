// Package ownmaps keeps the maps that a player has drawn or imported, and the
// editor's unsaved draft.
package ownmaps

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

// Maps is the maps on one device. It is safe for concurrent use.
type Maps struct {
	folder  *document.Folder
	changed func()

	mu sync.Mutex
	// byID includes the deleted ones, and is whole once loaded is set.
	byID      map[uuid.UUID]Map
	loaded    bool
	unwritten map[uuid.UUID]bool
}

// New returns maps that are empty until [Maps.Open]. It calls changed when
// others have come to light in the background.
func New(folder *document.Folder, changed func()) *Maps {
	return &Maps{folder: folder, changed: changed, byID: map[uuid.UUID]Map{}, unwritten: map[uuid.UUID]bool{}}
}

// All returns the maps that have been read and are not deleted.
func (s *Maps) All() map[uuid.UUID]Map {
	s.mu.Lock()
	defer s.mu.Unlock()
	all := maps.Clone(s.byID)
	maps.DeleteFunc(all, func(_ uuid.UUID, m Map) bool { return m.deleted() })
	return all
}

// Put adds or replaces a map. It refuses one that cannot be played.
func (s *Maps) Put(id uuid.UUID, board engine.Map) error {
	m, err := newMap(board)
	if err == nil {
		s.revise(id, m)
	}
	return err
}

// Delete removes a map.
func (s *Maps) Delete(id uuid.UUID) { s.revise(id, Map{}) }

func (s *Maps) revise(id uuid.UUID, next Map) {
	s.mu.Lock()
	_, known := s.byID[id]
	known = known || s.loaded
	s.mu.Unlock()
	if !known {
		s.load(id)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.byID[id]; old.text != next.text {
		s.set(id, next.after(id, old))
	}
}

// set puts a map in memory and has it written. It needs the lock.
func (s *Maps) set(id uuid.UUID, m Map) {
	s.byID[id], s.unwritten[id] = m, true
	s.folder.Writer.Add(writer.Job{Key: FileName(id), Run: func() error { return s.write(id) }})
}

// WriteAll writes the maps that wait. It runs on the writer.
func (s *Maps) WriteAll() error {
	s.mu.Lock()
	ids := slices.Collect(maps.Keys(s.unwritten))
	s.mu.Unlock()
	for _, id := range ids {
		if err := s.write(id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Maps) write(id uuid.UUID) error {
	s.mu.Lock()
	m, waiting := s.byID[id], s.unwritten[id]
	s.mu.Unlock()
	if !waiting {
		return nil
	}
	err := s.replaceFile(id, m)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.byID[id].revision() == m.revision() {
		delete(s.unwritten, id)
	}
	return err
}

// replaceFile keeps both, if another running copy has changed the map meanwhile.
func (s *Maps) replaceFile(id uuid.UUID, m Map) error {
	file := s.file(id)
	theirs, found, err := file.Inspect()
	switch {
	case found == document.Unreadable:
		return err
	case found == document.Newer:
		file.Name = FileName(m.forkID(id))
	case found != document.Intact || m.descendsFrom(theirs):
	case theirs.descendsFrom(m):
		return nil
	case !theirs.deleted() && theirs.text != m.text:
		fork := theirs.forkID(id)
		if err := s.file(fork).PutWithBackup(theirs.Encode(), document.Always); err != nil {
			return err
		}
		s.load(fork)
		s.changed()
	}
	return file.PutWithBackup(m.Encode(), document.Never)
}

// file has a decoder that remembers its last map, since grids are slow to read.
func (s *Maps) file(id uuid.UUID) document.File[Map] {
	s.mu.Lock()
	known := s.byID[id]
	s.mu.Unlock()
	encoded := known.Encode()
	var mu sync.Mutex // the writer may use the decoder while its maker still does
	return document.File[Map]{Folder: s.folder, Name: FileName(id), Decode: func(data []byte) (Map, error) {
		mu.Lock()
		defer mu.Unlock()
		if known.Revisions != nil && bytes.Equal(data, encoded) {
			return known, nil
		}
		m, err := Decode(data)
		if err == nil {
			known, encoded = m, data
		}
		return m, err
	}}
}
