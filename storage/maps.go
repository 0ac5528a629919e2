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
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/ownmaps"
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
	for id, m := range s.maps.All() {
		own = append(own, OwnMap{id, m.Board, m.Content})
	}
	slices.SortFunc(own, func(a, b OwnMap) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Map.Name), strings.ToLower(b.Map.Name)), document.CompareIDs(a.ID, b.ID))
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
	if err := s.maps.Put(id, m); err != nil {
		return fmt.Errorf("cannot store the map: %w", err)
	}
	return nil
}

// DeleteMap removes a map. Its scores, saves and replays stay.
func (s *Store) DeleteMap(id MapID) { s.maps.Delete(id) }

// Draft is the map editor's unsaved work.
type Draft struct {
	// Of is the map being edited, and zero for a new one.
	Of   MapID
	Data []byte
}

// SaveDraft makes d the draft. If calls come faster than the disk, only the
// latest is written.
func (s *Store) SaveDraft(d Draft) { s.draft.Set(ownmaps.Draft(d)) }

// Draft returns the draft, if there is one.
func (s *Store) Draft() (Draft, bool) {
	draft, ok := s.draft.Get()
	return Draft(draft), ok
}

// DropDraft forgets the draft. Its file outlasts any map that is not yet
// written, so call [Store.PutMap] first and a crash loses nothing.
func (s *Store) DropDraft() { s.draft.Drop() }
