// Package mapcatalog knows every map that can be chosen, and turns a player's
// choice into a setup.
package mapcatalog

import (
	"errors"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Catalog is the built-in maps, the player's own, and those read from files for
// one run. The zero value has no own maps, and cannot store any.
type Catalog struct {
	store  Store
	loaded []Entry
	// warnings are those of this run's imports.
	warnings map[storage.MapID][]msg.Text
}

// New returns an catalog that includes the maps of a store.
func New(store Store) *Catalog {
	return &Catalog{store: store, warnings: map[storage.MapID][]msg.Text{}}
}

// Entry is a map of a fixed size, which is not built in.
type Entry struct {
	ID  maps.ID
	Map engine.Map
}

var errGone = errors.New("that map has been changed or deleted: choose another")

// Add makes a map available until the program ends.
func (a *Catalog) Add(m engine.Map) maps.ID {
	entry := Entry{maps.Identify(m), m}
	a.loaded = append(a.loaded, entry)
	return entry.ID
}

// entries lists the maps that are not built in.
func (a *Catalog) entries() []Entry {
	entries := slices.Clone(a.loaded)
	for _, own := range a.Own() {
		entries = append(entries, Entry{own.Content, own.Map})
	}
	return entries
}

// IDs lists the maps in the order in which a menu offers them.
func (a *Catalog) IDs() []maps.ID {
	var ids []maps.ID
	for _, name := range maps.Names() {
		ids = append(ids, maps.ID(name))
	}
	for _, entry := range a.entries() {
		if !slices.Contains(ids, entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// Name returns what a map is called.
func (a *Catalog) Name(id maps.ID) string {
	if name, ok := id.BuiltIn(); ok {
		return string(name)
	}
	if m, ok := a.Fixed(id); ok {
		return m.Name
	}
	return "missing map"
}

// Fixed returns a map that is not built in, and so has a size of its own.
// Maps that differ only in their names and later starts share an ID; of those,
// it returns the first with the most starts.
func (a *Catalog) Fixed(id maps.ID) (m engine.Map, found bool) {
	if _, builtIn := id.BuiltIn(); builtIn {
		return m, false
	}
	for _, entry := range a.entries() {
		if entry.ID == id && (!found || len(entry.Map.Starts) > len(m.Starts)) {
			m, found = entry.Map, true
		}
	}
	return m, found
}

// Setup returns the game that a choice describes, with seed 0.
func (a *Catalog) Setup(choice storage.Choice) (engine.Setup, error) {
	setup := engine.Setup{Rules: choice.Rules}
	err := errGone
	if name, ok := choice.Map.BuiltIn(); ok {
		setup.Map, err = maps.Generate(name, choice.Size, choice.Rules.Snakes)
	} else if m, ok := a.Fixed(choice.Map); ok {
		setup.Map, err = maps.Seat(m, choice.Rules.Edges, choice.Rules.Snakes)
	}
	return setup, err
}
