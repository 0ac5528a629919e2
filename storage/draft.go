package storage

import (
	"bytes"

	"github.com/snake/snake/storage/internal/writer"
)

const draftFile = "draft.json"

// Draft is the map editor's unsaved work.
type Draft struct {
	// Of is the map being edited, and zero for a new one.
	Of   MapID
	Data []byte
}

type draftDocument struct {
	Of   MapID  `json:"of"`
	Data []byte `json:"data"`
}

func (draftDocument) validate() error { return nil }

// SaveDraft makes d the draft. If calls come faster than the disk, only the
// latest is written.
func (s *Store) SaveDraft(d Draft) {
	doc := &draftDocument{d.Of, bytes.Clone(d.Data)}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.draft = doc
	s.writer.Add(writer.Job{Key: draftFile, Run: func() error {
		return putTwice(s, draftFile, seal(doc), unseal[draftDocument], never)
	}})
}

// Draft returns the draft, if there is one.
func (s *Store) Draft() (Draft, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.draft == nil {
		return Draft{}, false
	}
	return Draft{s.draft.Of, bytes.Clone(s.draft.Data)}, true
}

// DropDraft forgets the draft. Its file outlasts any map that is not yet
// written, so call [Store.PutMap] first and a crash loses nothing.
func (s *Store) DropDraft() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.draft == nil {
		return
	}
	s.draft = nil
	s.writer.Add(writer.Job{Key: draftFile, Run: func() error {
		if err := s.writeMaps(); err != nil {
			return err
		}
		return dropTwice(s, draftFile, unseal[draftDocument], never)
	}})
}

func (s *Store) loadDraft() {
	switch doc, ok, lone := loadTwice(s, draftFile, unseal[draftDocument]); {
	case lone:
		s.SaveDraft(Draft(doc))
	case ok:
		s.locked(func() { s.draft = &doc })
	}
}
