package ownmaps

import (
	"cmp"

	"github.com/google/uuid"

	"github.com/snake/snake/storage/internal/document"
)

// Relation says how a map from elsewhere stands to those here.
type Relation uint8

// The relations of a map.
const (
	// Known means that it is here, perhaps in a later state, or that it is a
	// deletion, which never travels.
	Known Relation = iota
	// Unknown means that it is new here, or was edited on both sides.
	Unknown
	// EditedThere means that an earlier state of it is here.
	EditedThere
	// DeletedHere means that the player has deleted it since.
	DeletedHere
)

// Choices say what [Maps.Import] may do besides adding.
type Choices struct {
	// Replace puts a map that was edited there in the place of its earlier state.
	Replace bool
	// Restore brings back a map that was deleted here.
	Restore bool
}

// Relate changes nothing. Like [Maps.Import], it needs [Maps.LoadAll] first.
func (s *Maps) Relate(theirs Map) Relation {
	s.mu.Lock()
	defer s.mu.Unlock()
	relation, _ := s.relate(theirs)
	return relation
}

// relate also returns the ID that the map has here. It needs the lock.
func (s *Maps) relate(theirs Map) (relation Relation, id uuid.UUID) {
	if theirs.deleted() {
		return Known, id
	}
	relation = Unknown
	for ownID, own := range s.byID {
		var found Relation
		switch {
		case own.text == theirs.text, !own.deleted() && own.descendsFrom(theirs):
			return Known, ownID
		case own.descendsFrom(theirs):
			found = DeletedHere
		case !own.deleted() && theirs.descendsFrom(own):
			found = EditedThere
		default:
			continue
		}
		// Of several relatives, the one with the longest history is the closest.
		if cmp.Or(cmp.Compare(len(own.Revisions), len(s.byID[id].Revisions)), document.CompareIDs(ownID, id)) > 0 {
			relation, id = found, ownID
		}
	}
	return relation, id
}

// Import takes in a map from elsewhere, and has it written. It returns Known
// if it did nothing, Unknown if it added a map, EditedThere if it replaced one
// and DeletedHere if it restored one.
func (s *Maps) Import(id uuid.UUID, theirs Map, choices Choices) Relation {
	s.mu.Lock()
	defer s.mu.Unlock()
	relation, ownID := s.relate(theirs)
	switch {
	case relation == Known, relation == DeletedHere && !choices.Restore:
		return Known
	case relation == DeletedHere:
		s.set(ownID, theirs.after(ownID, s.byID[ownID]))
		return relation
	case relation == EditedThere && choices.Replace:
		s.set(ownID, theirs)
		return relation
	}
	for id == uuid.Nil || s.byID[id].Revisions != nil {
		id = theirs.forkID(id)
	}
	s.set(id, theirs)
	return Unknown
}
