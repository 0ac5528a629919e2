package ownmaps

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/progress"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/writer"
)

const (
	// Batch is how many maps are read before the first frame, or before a
	// waiting save gets its turn.
	Batch = 8
	// batchPause lets a browser, which has one thread, draw.
	batchPause = time.Millisecond
)

// Open reads the maps that the first screens need, which are the one being
// edited and those with the wanted contents. It leaves the rest to the writer.
func (s *Maps) Open(edited uuid.UUID, wanted ...maps.ID) {
	ids, _ := s.list() // a bad disk shows in the journal too
	if len(ids) <= Batch {
		for _, id := range ids {
			s.load(id)
		}
		s.setLoaded()
		return
	}
	if edited != uuid.Nil {
		s.load(edited)
	}
	wanted = slices.DeleteFunc(wanted, func(content maps.ID) bool {
		_, builtIn := content.BuiltIn()
		return builtIn
	})
	for n := 0; n < len(ids) && len(wanted) > 0; n++ {
		file := document.File[Map]{Folder: s.folder, Name: FileName(ids[n]), Decode: decodeHeader}
		if m, found, _ := file.Inspect(); found != document.Intact || slices.Contains(wanted, m.Content) {
			s.load(ids[n])
			wanted = slices.DeleteFunc(wanted, func(content maps.ID) bool { return content == m.Content })
		}
	}
	s.loadLater(ids, false)
}

// Refresh has the writer read what other running copies have stored.
func (s *Maps) Refresh() error {
	ids, err := s.list()
	if err == nil {
		s.loadLater(ids, false)
	}
	return err
}

// LoadAll reads every map now.
func (s *Maps) LoadAll(meter *progress.Meter) error {
	ids, err := s.list()
	if err != nil {
		return err
	}
	for n, id := range ids {
		if s.load(id) {
			s.changed()
		}
		if err := meter.Advance(n, len(ids)); err != nil {
			return err
		}
	}
	s.setLoaded()
	return nil
}

func (s *Maps) list() ([]uuid.UUID, error) {
	return s.folder.ListIDs(Folder, mapfile.Extension, document.BackupExtension)
}

// loadLater reads in batches, and calls back once, after the last, if any had news.
func (s *Maps) loadLater(ids []uuid.UUID, news bool) {
	s.folder.Writer.Add(writer.Job{Idle: true, Delay: batchPause, Run: func() error {
		batch := ids[:min(len(ids), Batch)]
		for _, id := range batch {
			news = s.load(id) || news
		}
		if len(batch) < len(ids) {
			s.loadLater(ids[len(batch):], news)
			return nil
		}
		if s.setLoaded(); news {
			s.changed()
		}
		return nil
	}})
}

// load reports whether a map's file held news.
func (s *Maps) load(id uuid.UUID) bool {
	m, ok, needsRewrite := s.file(id).LoadWithBackup()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !ok || s.unwritten[id] {
		return false
	}
	news := !s.byID[id].descendsFrom(m)
	if news {
		s.byID[id] = m
	}
	if needsRewrite {
		s.set(id, s.byID[id])
	}
	return news
}

func (s *Maps) setLoaded() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.loaded = true
}
