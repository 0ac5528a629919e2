package storage

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
)

// MapID names one of the player's maps through all of its edits.
type MapID = uuid.UUID

// OwnMap is a map that the player has drawn or imported.
type OwnMap struct {
	ID MapID
	// Map shares its lists with the store, so they must not be changed.
	Map engine.Map
	// Content is what [maps.Identify] gives for Map.
	Content maps.ID
}

// Maps returns the player's maps in order of name. Those of the latest setups
// and of the draft are there from the start. If there are many, the others
// follow in the background, and [Config.Changed] is called.
func (s *Store) Maps() []OwnMap {
	var own []OwnMap
	s.locked(func() {
		for id, m := range s.maps {
			if !m.deleted() {
				own = append(own, OwnMap{id, m.board, m.header.Content})
			}
		}
	})
	slices.SortFunc(own, func(a, b OwnMap) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Map.Name), strings.ToLower(b.Map.Name)), slices.Compare(a.ID[:], b.ID[:]))
	})
	return own
}

// PutMap adds a map, or replaces the one with that ID. It refuses a map that
// cannot be played. What [Store.Maps] then returns is the map as its file
// gives it: with a clean name, and with any unsafe start moved.
func (s *Store) PutMap(id MapID, m engine.Map) error {
	if id == uuid.Nil {
		return errors.New("cannot store a map without an ID")
	}
	text, board, err := settled(m)
	if err != nil {
		return fmt.Errorf("cannot store the map: %w", err)
	}
	s.revise(id, storedMap{mapHeader{Content: maps.Identify(board)}, text, board})
	return nil
}

// DeleteMap removes a map. Its scores, saves and replays stay.
func (s *Store) DeleteMap(id MapID) { s.revise(id, storedMap{}) }

func settled(m engine.Map) (text string, board engine.Map, err error) {
	data, err := mapfile.Encode(m)
	if err != nil {
		return "", board, err
	}
	read, err := mapfile.Decode(data, "")
	if err != nil {
		return "", board, err
	}
	data, err = mapfile.Encode(read.Map)
	return string(data), read.Map, err
}

func (s *Store) revise(id MapID, next storedMap) {
	var seen bool
	if s.locked(func() { _, seen = s.maps[id]; seen = seen || s.mapsLoaded }); !seen {
		s.loadMap(id)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if old := s.maps[id]; old.text != next.text {
		s.keepMap(id, next.following(id, old))
	}
}
