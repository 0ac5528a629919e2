package profile

import (
	"slices"

	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/storage"
)

// Tables is [storage.Store.Tables] with the present names of the player's maps.
func (p *Profile) Tables() []storage.Table {
	tables, rename := p.Store.Tables(), p.renamer()
	for i := range tables {
		rename(tables[i].Category.Map, &tables[i].MapName)
	}
	return tables
}

// Recent is [storage.Store.Recent] with the present names of the player's maps.
func (p *Profile) Recent() []storage.Score {
	scores, rename := p.Store.Recent(), p.renamer()
	for i := range scores {
		rename(scores[i].Category.Map, &scores[i].MapName)
	}
	return scores
}

// renamer leaves a name alone if its map is gone, or is one of several alike.
func (p *Profile) renamer() func(maps.ID, *string) {
	names := map[maps.ID][]string{}
	for _, own := range p.Maps() {
		names[own.Content] = append(names[own.Content], own.Map.Name)
	}
	return func(id maps.ID, name *string) {
		if present := names[id]; len(present) > 0 && !slices.Contains(present, *name) {
			*name = present[0]
		}
	}
}
