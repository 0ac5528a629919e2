package mapcatalog

import (
	"bytes"
	"slices"

	"github.com/google/uuid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Store keeps the player's maps, and the options that refer to them.
type Store interface {
	Maps() []storage.OwnMap
	PutMap(storage.MapID, engine.Map) error
	DeleteMap(storage.MapID)
	Options() storage.Options
	SetOptions(storage.Options)
}

// Own returns the player's maps in order of name.
func (c *Catalog) Own() []storage.OwnMap { return c.store.Maps() }

// Find returns one of the player's maps.
func (c *Catalog) Find(id storage.MapID) (storage.OwnMap, bool) {
	for _, own := range c.Own() {
		if own.ID == id {
			return own, true
		}
	}
	return storage.OwnMap{}, false
}

// Copies returns the player's other maps that play like one, and so share its scores.
func (c *Catalog) Copies(of Entry) []storage.OwnMap {
	return slices.DeleteFunc(c.Own(), func(own storage.OwnMap) bool {
		return own.Content != of.Content || own.ID == of.Own || own.Map.Level != nil || of.Map.Level != nil
	})
}

// Put adds or replaces one of the player's maps.
func (c *Catalog) Put(id storage.MapID, m engine.Map) error {
	defer c.followChoices()()
	old, _ := c.Find(id)
	if err := c.store.PutMap(id, m); err != nil {
		return err
	}
	if now, _ := c.Find(id); now.Content != old.Content {
		delete(c.warnings, id)
	}
	return nil
}

// Create adds a map to the player's own, under its name or the nearest free one.
func (c *Catalog) Create(m engine.Map) (storage.MapID, error) {
	id := uuid.New()
	m.Name = c.FreeName(m.Name)
	return id, c.Put(id, m)
}

// Import is [Catalog.Create] for a file. If an earlier import has added that
// very map, it returns that one.
func (c *Catalog) Import(read mapfile.Result) (id storage.MapID, err error) {
	own := c.Own()
	imported := func(o storage.OwnMap) bool {
		return couldBeNamed(read.Map.Name, o.Map.Name) && sameButForName(o.Map, read.Map)
	}
	if at := slices.IndexFunc(own, imported); at >= 0 {
		id = own[at].ID
	} else if id, err = c.Create(read.Map); err != nil {
		return id, err
	}
	c.warnings[id] = read.Warnings
	return id, nil
}

func sameButForName(a, b engine.Map) bool {
	b.Name = a.Name
	textA, errA := mapfile.Encode(a)
	textB, errB := mapfile.Encode(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}

// Warnings returns what importing a map had to say, if that was in this run.
func (c *Catalog) Warnings(id storage.MapID) []msg.Text { return c.warnings[id] }

// Delete removes one of the player's maps.
func (c *Catalog) Delete(id storage.MapID) {
	defer c.followChoices()()
	c.store.DeleteMap(id)
}

// followChoices notes which of the player's maps the last choices mean. After a
// change, the function that it returns keeps each choice on its map, or puts it
// on the open board if that is gone.
func (c *Catalog) followChoices() (afterwards func()) {
	options := c.store.Options()
	followed := map[*storage.Choice]storage.MapID{}
	for _, choice := range []*storage.Choice{&options.Solo, &options.Versus.Choice} {
		if entry, _ := c.Chosen(*choice); entry.IsOwn() {
			followed[choice] = entry.Own
		}
	}
	return func() {
		changed := false
		for choice, id := range followed {
			entry := BuiltInEntry(maps.Open)
			if own, found := c.Find(id); found {
				entry = OwnEntry(own)
			}
			now := entry.Into(*choice)
			*choice, changed = now, changed || now != *choice
		}
		if changed {
			c.store.SetOptions(options)
		}
	}
}
