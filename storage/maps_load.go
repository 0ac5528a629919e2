package storage

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	boards "github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/storage/internal/writer"
)

// mapBatch is how many maps are read before the first frame, or before a
// waiting save gets its turn.
const mapBatch = 8

func (s *Store) listMaps() ([]MapID, error) {
	listed, err := s.list(mapsFolder, mapfile.Extension, spareExtension)
	return slices.Collect(maps.Keys(idsNamed(listed))), err
}

// openMaps reads the maps that the first screens need, and leaves the rest to the writer.
func (s *Store) openMaps() {
	ids, _ := s.listMaps() // a bad disk shows in the journal too
	if len(ids) <= mapBatch {
		s.loadMaps(ids)
		return
	}
	if draft, _ := s.Draft(); draft.Of != uuid.Nil {
		s.loadMap(draft.Of)
	}
	options := s.Options()
	wanted := map[boards.ID]bool{options.Solo.Map: true, options.Versus.Map: true}
	maps.DeleteFunc(wanted, func(content boards.ID, _ bool) bool {
		_, builtIn := content.BuiltIn()
		return builtIn
	})
	for n := 0; n < len(ids) && len(wanted) > 0; n++ {
		if m, found, _ := inspect(s, mapName(ids[n]), splitMap); found != sound || wanted[m.header.Content] {
			s.loadMap(ids[n])
			delete(wanted, m.header.Content)
		}
	}
	s.loadMapsLater(ids, false)
}

// loadMaps reads at once all the maps that there are.
func (s *Store) loadMaps(ids []MapID) {
	for _, id := range ids {
		s.loadMap(id)
	}
	s.locked(func() { s.mapsLoaded = true })
}

// loadMapsLater reads in batches, and calls back once, after the last, if any had news.
func (s *Store) loadMapsLater(ids []MapID, news bool) {
	s.writer.Add(writer.Job{Idle: true, Run: func() error {
		batch := ids[:min(len(ids), mapBatch)]
		for _, id := range batch {
			news = s.loadMap(id) || news
		}
		if len(batch) < len(ids) {
			s.loadMapsLater(ids[len(batch):], news)
			return nil
		}
		if s.locked(func() { s.mapsLoaded = true }); news {
			s.changed()
		}
		return nil
	}})
}

// loadMap reports whether a map's file held news.
func (s *Store) loadMap(id MapID) bool {
	m, ok, lone := loadTwice(s, mapName(id), s.mapDecoder(id))
	s.mu.Lock()
	defer s.mu.Unlock()
	if !ok || s.unwrittenMaps[id] {
		return false
	}
	news := !s.maps[id].covers(m)
	if news {
		s.maps[id] = m
	}
	if lone {
		s.keepMap(id, s.maps[id])
	}
	return news
}
