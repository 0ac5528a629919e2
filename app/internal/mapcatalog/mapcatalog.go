// Package mapcatalog knows every map that can be chosen, and turns a player's
// choice into a setup.
package mapcatalog

import (
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Catalog is the built-in maps, the player's own, and those that a flag or a
// room has brought for one run.
type Catalog struct {
	store     Store
	temporary []Entry
	// warnings are those of this run's imports.
	warnings map[storage.MapID][]msg.Text
	// wraps remembers which maps need wrapping edges, since finding out takes a flood fill.
	wraps           map[maps.ID]bool
	keepChosenEdges bool
}

// New returns a catalog that includes the maps of a store.
func New(store Store) *Catalog {
	return &Catalog{store: store, warnings: map[storage.MapID][]msg.Text{}, wraps: map[maps.ID]bool{}}
}

// Add makes a map available until the program ends.
func (c *Catalog) Add(m engine.Map) Entry {
	entry := Entry{Content: maps.Identify(m), Map: m}
	if !entry.BuiltIn() {
		c.temporary = append(slices.DeleteFunc(c.temporary, func(e Entry) bool { return e.Content == entry.Content }), entry)
	}
	return entry
}

// Recognize finds a room's map by its name and content, and adds one that it does not find.
func (c *Catalog) Recognize(m engine.Map) Entry {
	content := maps.Identify(m)
	for _, entry := range c.Fixed() {
		// The server has chosen the starts, so they do not tell.
		seated := entry.Map
		if seated.Starts = m.Starts; seated.Name == m.Name && maps.Identify(seated) == content {
			return entry
		}
	}
	return c.Add(m)
}

// Fixed lists the maps that are not built in, and so have a size of their own.
// A level is not among them: it has its own rules too.
func (c *Catalog) Fixed() []Entry {
	entries := slices.Clone(c.temporary)
	for _, own := range c.Own() {
		if own.Map.Level == nil {
			entries = append(entries, OwnEntry(own))
		}
	}
	return entries
}

// Chosen returns the map of a choice, unless it is gone. Copies have the same
// content, so the content decides only for a choice that names none of them.
func (c *Catalog) Chosen(choice storage.Choice) (Entry, bool) {
	if name, ok := choice.Map.BuiltIn(); ok {
		return BuiltInEntry(name), true
	}
	entries := c.Fixed()
	for _, matches := range []func(Entry) bool{
		func(e Entry) bool { return e.Content == choice.Map && e.Own == choice.Own },
		func(e Entry) bool { return e.Content == choice.Map },
		func(e Entry) bool { return e.IsOwn() && e.Own == choice.Own }, // an import has brought an edit of it
	} {
		if at := slices.IndexFunc(entries, matches); at >= 0 {
			return entries[at], true
		}
	}
	return Entry{}, false
}

// Setup returns the game that a choice describes, with seed 0.
func (c *Catalog) Setup(choice storage.Choice) (engine.Setup, error) {
	entry, found := c.Chosen(choice)
	switch {
	case !found:
		return engine.Setup{}, msg.Error(msg.MapsGone())
	case entry.BuiltIn():
		m, err := maps.Generate(maps.Name(entry.Content), choice.Size, choice.Rules.Snakes)
		return checked(engine.Setup{Rules: c.RulesOn(entry, choice.Rules), Map: m}, err)
	default:
		return c.SetupOn(entry, choice.Rules)
	}
}

// SetupOn is [Catalog.Setup] for a map that is not built in.
func (c *Catalog) SetupOn(entry Entry, rules engine.Rules) (engine.Setup, error) {
	rules = c.RulesOn(entry, rules)
	m, err := maps.Seat(entry.Map, rules.Edges, rules.Snakes)
	return checked(engine.Setup{Rules: rules, Map: m}, err)
}

// checked also refuses twists that do not suit the map or the match.
func checked(setup engine.Setup, err error) (engine.Setup, error) {
	if err == nil && setup.Rules.Twists != 0 {
		_, err = engine.New(setup)
	}
	return setup, err
}

// Describe sums up in a line the game that a choice would start.
func (c *Catalog) Describe(choice storage.Choice) msg.Text {
	entry, found := c.Chosen(choice)
	switch {
	case !found:
		return msg.Join(describe.Mode(choice.Rules.Mode), msg.MapsMissing())
	case entry.BuiltIn():
		return describe.Game(c.RulesOn(entry, choice.Rules), string(entry.Content), choice.Size)
	default:
		return describe.Game(c.RulesOn(entry, choice.Rules), entry.Map.Name, entry.Map.Size)
	}
}
