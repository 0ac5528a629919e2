package storage

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage/internal/writer"
)

// importBatch is how many files are written before a waiting save gets its turn.
const importBatch = 32

// Import merges an export into the store in the background, and then calls
// done with the number of games that were new. A bad file changes nothing, and
// neither does a second import. The later options win.
func (s *Store) Import(r io.Reader, done func(games int, err error)) {
	report := func(games int, err error) {
		if err != nil {
			err = fmt.Errorf("cannot import the file: %w", err)
		}
		s.post("", func() { done(games, err) })
	}
	s.transfers.Go(func() {
		a, err := readArchive(r)
		if err != nil {
			report(0, err)
			return
		}
		ids, err := s.listMaps()
		if err != nil {
			report(0, err)
			return
		}
		s.loadMaps(ids)
		m := &merge{store: s, archive: a, report: report}
		s.writer.Add(writer.Job{Run: m.run})
	})
}

// merge is an import under way. It uses up its archive as it goes.
type merge struct {
	store   *Store
	archive *archive
	games   int
	report  func(games int, err error)
}

// run is not retried on failure, as the player is told and still has the file.
func (m *merge) run() error {
	s, a := m.store, m.archive
	for range importBatch {
		if len(a.entries)+len(a.replays)+len(a.maps) == 0 {
			m.report(m.games, m.finish())
			return nil
		}
		if err := m.writeNext(); err != nil {
			s.Refresh()
			m.report(m.games, err)
			return nil
		}
	}
	s.writer.Add(writer.Job{Run: m.run})
	return nil
}

// writeNext takes entries before their replays, which would else be tidied away as unlisted.
func (m *merge) writeNext() error {
	s, a := m.store, m.archive
	if len(a.maps) > 0 {
		next := a.maps[0]
		a.maps = a.maps[1:]
		s.locked(func() { s.mergeMap(next.id, next.storedMap) })
		return s.writeMaps()
	}
	if len(a.entries) == 0 {
		r := a.replays[0]
		a.replays = a.replays[1:]
		return s.writeReplay(r, r.Encode())
	}
	e := a.entries[0]
	a.entries = a.entries[1:]
	if err := s.writeEntry(e); err != nil {
		return err
	}
	s.locked(func() {
		if e.Game != nil && !s.counted[e.Game.ID] {
			s.counted[e.Game.ID] = true
			m.games++
		}
	})
	return nil
}

func (m *merge) finish() error {
	s := m.store
	saves := m.archive.saves
	slices.SortFunc(saves, func(a, b *replay.Replay) int { return cmp.Compare(b.Meta().StartedUnix, a.Meta().StartedUnix) })
	for _, saved := range saves {
		s.importSave(saved)
	}
	s.locked(func() {
		// No file can agree, on the player's behalf, to talk to a server.
		offered, own := m.archive.options, s.options.options
		offered.options.Server, offered.options.Leaderboard = own.Server, own.Leaderboard
		s.adoptOptions(offered)
	})
	s.changed()
	return s.tidy()
}

// importSave leaves this device's own saved game in front, if it is another.
func (s *Store) importSave(r *replay.Replay) {
	id := idOf(r)
	waiting := s.loadSave(id)
	s.mu.Lock()
	defer s.mu.Unlock()
	inFront := s.saved == nil || idOf(s.saved) == id
	if inFront && s.saved != nil {
		waiting = s.saved
	}
	if r.Ended() || s.counted[id] || s.hasReplay(id) || waiting != nil && waiting.Steps() >= r.Steps() {
		return
	}
	if inFront {
		s.saved = r
	}
	s.writeSave(r)
}
