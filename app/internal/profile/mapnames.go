package profile

import (
	"slices"
	"strings"

	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// Tables is [storage.Store.Tables] with the present names of the player's maps.
// No two contents get the same name, so no two tables have the same title.
func (p *Profile) Tables() []storage.Table {
	tables := p.Store.Tables()
	titles := newMapTitles(p.Maps(), tables)
	for i, table := range tables {
		tables[i].MapName = titles.of(table.Category.Map, table.MapName)
	}
	return tables
}

// Recent is [storage.Store.Recent] with the names that [Profile.Tables] gives.
// A game on one of several copies keeps that copy's name.
func (p *Profile) Recent() []storage.Score {
	scores, titles := p.Store.Recent(), newMapTitles(p.Maps(), p.Store.Tables())
	for i, score := range scores {
		if content := score.Category.Map; len(titles.own[content]) < 2 || !slices.Contains(titles.own[content], score.MapName) {
			scores[i].MapName = titles.of(content, score.MapName)
		}
	}
	return scores
}

// mapTitles gives each content of a map a name that no other has.
type mapTitles struct {
	// own holds the names of the player's maps.
	own   map[maps.ID][]string
	given map[maps.ID]string
	taken map[string]bool
}

// newMapTitles lets the maps that exist keep their names, before any that are gone.
func newMapTitles(own []storage.OwnMap, tables []storage.Table) *mapTitles {
	t := &mapTitles{own: map[maps.ID][]string{}, given: map[maps.ID]string{}, taken: map[string]bool{}}
	for _, name := range maps.Names() {
		t.of(maps.ID(name), string(name))
	}
	for _, m := range own {
		t.own[m.Content] = append(t.own[m.Content], m.Map.Name)
	}
	for _, m := range own {
		t.of(m.Content, sharedName(t.own[m.Content]))
	}
	for _, m := range own {
		t.taken[strings.ToLower(m.Map.Name)] = true
	}
	for _, table := range tables {
		t.of(table.Category.Map, table.MapName)
	}
	return t
}

// of returns the name given to a content, which the first call makes from wanted.
func (t *mapTitles) of(content maps.ID, wanted string) string {
	if _, named := t.given[content]; !named {
		title := wanted
		for n := 1; title != "" && t.taken[strings.ToLower(title)]; n++ {
			title = otherVersion(msg.Verbatim(wanted), n).String()
		}
		t.given[content], t.taken[strings.ToLower(title)] = title, true
	}
	return t.given[content]
}

func otherVersion(name msg.Text, n int) msg.Text {
	if n == 1 {
		return msg.MapsOtherVersion(name)
	}
	return msg.MapsOtherVersionNumber(name, msg.Number(n))
}

// sharedName names a table that a map shares with its copies.
func sharedName(names []string) string {
	first := msg.Verbatim(names[0])
	switch len(names) {
	case 1:
		return names[0]
	case 2:
		return msg.MapsTableOfTwo(first, msg.Verbatim(names[1])).String()
	default:
		return msg.MapsTableOfMany(len(names)-1, first).String()
	}
}
