package mapcatalog

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/google/uuid"
	"github.com/rivo/uniseg"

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
func (a *Catalog) Own() []storage.OwnMap {
	if a.store == nil {
		return nil
	}
	return a.store.Maps()
}

// Find returns one of the player's maps.
func (a *Catalog) Find(id storage.MapID) (storage.OwnMap, bool) {
	for _, own := range a.Own() {
		if own.ID == id {
			return own, true
		}
	}
	return storage.OwnMap{}, false
}

// Put replaces one of the player's maps. The latest setups stay on it.
func (a *Catalog) Put(id storage.MapID, m engine.Map) error {
	old, existed := a.Find(id)
	if err := a.store.PutMap(id, m); err != nil {
		return err
	}
	if now, _ := a.Find(id); existed && now.Content != old.Content {
		delete(a.warnings, id)
		a.redirect(old.Content, now.Content)
	}
	return nil
}

// Create adds a map to the player's own, under its name or the nearest free one.
func (a *Catalog) Create(m engine.Map) (storage.MapID, error) {
	id := uuid.New()
	m.Name = a.FreeName(m.Name)
	return id, a.store.PutMap(id, m)
}

// Import is [Catalog.Create] for a file. If the player has that very map
// already, under that name, it returns theirs.
func (a *Catalog) Import(read mapfile.Result) (id storage.MapID, err error) {
	own := a.Own()
	if at := slices.IndexFunc(own, func(o storage.OwnMap) bool { return same(o.Map, read.Map) }); at >= 0 {
		id = own[at].ID
	} else if id, err = a.Create(read.Map); err != nil {
		return id, err
	}
	a.warnings[id] = read.Warnings
	return id, nil
}

func same(a, b engine.Map) bool {
	if a.Name != b.Name {
		return false
	}
	textA, errA := mapfile.Encode(a)
	textB, errB := mapfile.Encode(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}

// Warnings returns what importing a map had to say, if that was in this run.
func (a *Catalog) Warnings(id storage.MapID) []msg.Text { return a.warnings[id] }

// Delete removes one of the player's maps. Setups that it leaves without a
// map go back to the open board.
func (a *Catalog) Delete(id storage.MapID) {
	old, existed := a.Find(id)
	a.store.DeleteMap(id)
	if _, hasTwin := a.Fixed(old.Content); existed && !hasTwin {
		a.redirect(old.Content, maps.ID(maps.Open))
	}
}

func (a *Catalog) redirect(from, to maps.ID) {
	if _, builtIn := from.BuiltIn(); builtIn {
		return
	}
	options := a.store.Options()
	for _, chosen := range []*maps.ID{&options.Solo.Map, &options.Versus.Map} {
		if *chosen == from {
			*chosen = to
			a.store.SetOptions(options)
		}
	}
}

// CheckName returns text as a name for the map with the given ID, or says why
// it cannot be one. Names are unique, since a menu shows nothing else.
func (a *Catalog) CheckName(text string, id storage.MapID) (string, error) {
	name := mapfile.CleanName(text)
	switch length := uniseg.GraphemeClusterCount(strings.TrimSpace(text)); {
	case name == "":
		return "", errors.New("type a name")
	case length > mapfile.MaxNameLength:
		return "", fmt.Errorf("that is %d characters; the most is %d", length, mapfile.MaxNameLength)
	case a.takenNames(id)[strings.ToLower(name)]:
		return "", errors.New("another map has that name")
	}
	return name, nil
}

var copyNumber = regexp.MustCompile(` \(\d+\)$`)

// FreeName returns name, with a number if some map has it already.
func (a *Catalog) FreeName(name string) string {
	taken := a.takenNames(uuid.Nil)
	free, stem := name, []rune(copyNumber.ReplaceAllString(name, ""))
	for n := 2; taken[strings.ToLower(free)]; n++ {
		// A long name gives way, or storing it would cut the number off.
		number := fmt.Sprintf(" (%d)", n)
		free = mapfile.CleanName(string(stem[:min(len(stem), mapfile.MaxNameLength-len(number))]) + number)
	}
	return free
}

func (a *Catalog) takenNames(except storage.MapID) map[string]bool {
	taken := map[string]bool{}
	for _, name := range maps.Names() {
		taken[string(name)] = true
	}
	for _, own := range a.Own() {
		if own.ID != except {
			taken[strings.ToLower(own.Map.Name)] = true
		}
	}
	return taken
}
