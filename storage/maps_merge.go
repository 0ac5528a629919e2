package storage

import (
	"maps"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/writer"
)

// keepMap puts a map in memory and has it written. It needs the lock.
func (s *Store) keepMap(id MapID, m storedMap) {
	s.maps[id], s.unwrittenMaps[id] = m, true
	s.writer.Add(writer.Job{Key: mapName(id), Run: func() error { return s.writeMap(id) }})
}

func (s *Store) writeMaps() error {
	var ids []MapID
	s.locked(func() { ids = slices.Collect(maps.Keys(s.unwrittenMaps)) })
	for _, id := range ids {
		if err := s.writeMap(id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeMap(id MapID) error {
	var m storedMap
	var unwritten bool
	if s.locked(func() { m, unwritten = s.maps[id], s.unwrittenMaps[id] }); !unwritten {
		return nil
	}
	err := s.replaceMap(id, m)
	s.locked(func() {
		if err == nil && s.maps[id].revision() == m.revision() {
			delete(s.unwrittenMaps, id)
		}
	})
	return err
}

// replaceMap keeps both, if another running copy has changed the map meanwhile.
func (s *Store) replaceMap(id MapID, m storedMap) error {
	decode := s.mapDecoder(id)
	theirs, found, err := inspect(s, mapName(id), decode)
	switch {
	case found == unreadable:
		return err
	case found == newer:
		id = forkID(id, m)
	case found != sound || m.covers(theirs):
	case theirs.covers(m):
		return nil
	case !theirs.deleted() && theirs.text != m.text:
		fork := forkID(id, theirs)
		if err := putTwice(s, mapName(fork), theirs.encode(), decode, always); err != nil {
			return err
		}
		s.loadMap(fork)
		s.changed()
	}
	return putTwice(s, mapName(id), m.encode(), decode, never)
}

// mergeMap takes in a map from elsewhere. It replaces only an earlier state of
// that very map, whatever ID that has here. It needs the lock.
func (s *Store) mergeMap(id MapID, theirs storedMap) {
	earlier := uuid.Nil
	for ownID, own := range s.maps {
		if own.covers(theirs) {
			return
		}
		if theirs.covers(own) && earlier != id {
			earlier = ownID
		}
	}
	switch own, taken := s.maps[id]; {
	case earlier != uuid.Nil:
		s.keepMap(earlier, theirs)
	case !taken:
		s.keepMap(id, theirs)
	case own.text != theirs.text:
		if _, forked := s.maps[forkID(id, theirs)]; !forked {
			s.keepMap(forkID(id, theirs), theirs)
		}
	}
}

// forkID is the ID of a map whose own is taken. It is the same on every device.
func forkID(id MapID, m storedMap) MapID { return uuid.NewSHA1(id, []byte(m.revision())) }
