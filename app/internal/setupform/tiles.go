package setupform

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Sizes before zoom.
const (
	// tileWidth lets five tiles share a row on the narrowest phone.
	tileWidth = 52
	// Two groups of three tiles stand side by side if each has groupWidth.
	groupWidth = 240
	// Maps need more for their names, and the player's own more still.
	mapWidth, ownMapWidth = 62, 90
	iconHeight            = 32
	mapHeight             = 64
)

// tiles makes the parts of a form that are pictures.
type tiles struct {
	form  Form
	style paint.Style
}

// option returns a tile that makes an edit, and is selected if that would change nothing.
func (t tiles) option(label msg.Text, picture fyne.CanvasObject, edit func(*storage.Choice)) *kit.Tile {
	edited := t.form.Get()
	edit(&edited)
	return kit.NewTile(label, picture, func() { t.form.change(edit) }).WithSelected(edited == t.form.Get()).WithPictureHeight(iconHeight)
}

func group(title msg.Text, content ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.Lines(kit.NewLine(kit.Section, title), kit.Tall(3), kit.Column(content...))
}

// rules offers the modes, and then only differences that exist: Rush sets its
// own speed, and a map that always wraps its own edges.
func (t tiles) rules(wraps bool) fyne.CanvasObject {
	groups := []fyne.CanvasObject{t.modes()}
	switch {
	case t.form.Get().Rules.Mode != engine.Rush:
		groups = append(groups, t.difficulties(wraps))
	case !wraps:
		groups = append(groups, t.edges())
	}
	return kit.Grid(groupWidth, groups...)
}

func (t tiles) matches() fyne.CanvasObject {
	var row []fyne.CanvasObject
	for _, match := range []engine.Match{engine.LastAlive, engine.Feast} {
		row = append(row, t.option(describe.Match(match), matchPicture(match, t.style), func(c *storage.Choice) { c.Rules.Match = match }))
	}
	return group(msg.SetupMatchHeading(), kit.Grid(tileWidth, row...))
}

func (t tiles) modes() fyne.CanvasObject {
	var row []fyne.CanvasObject
	for _, mode := range engine.Modes() {
		row = append(row, t.option(describe.Mode(mode), modePicture(mode, t.style), func(c *storage.Choice) { c.Rules.Mode = mode }))
	}
	return group(msg.SetupModeHeading(), kit.Grid(tileWidth, row...))
}

func (t tiles) difficulties(wraps bool) fyne.CanvasObject {
	var row []fyne.CanvasObject
	rules := t.form.Get().Rules
	for _, d := range []engine.Difficulty{engine.Easy, engine.Normal, engine.Hard} {
		tile := t.option(describe.Difficulty(d), difficultyPicture(d, t.style), func(c *storage.Choice) { c.Rules = c.Rules.With(d) })
		if wraps {
			tile.WithSelected(rules.With(d).Speed == rules.Speed)
		}
		row = append(row, tile)
	}
	return group(msg.SetupDifficultyHeading(), kit.Grid(tileWidth, row...))
}

func (t tiles) edges() fyne.CanvasObject {
	var row []fyne.CanvasObject
	for _, edges := range bothEdges {
		row = append(row, t.option(edgesName(edges), edgesPicture(edges, t.style), func(c *storage.Choice) { c.Rules.Edges = edges }))
	}
	return group(msg.SetupEdgesHeading(), kit.Grid(tileWidth, row...))
}

func (t tiles) sizes() fyne.CanvasObject {
	var row []fyne.CanvasObject
	for _, preset := range presets {
		row = append(row, t.option(preset.name(), sizePicture(preset.size, t.style), func(c *storage.Choice) { c.Size = preset.size }))
	}
	return kit.Grid(tileWidth, row...)
}

// maps offers the built-in maps, and a page of the others.
func (t tiles) maps(chosen mapcatalog.Entry, pager *Pager, turned func()) []fyne.CanvasObject {
	fixed := t.form.Catalog.Fixed()
	first, end, pageControl := pager.Page(len(fixed), turned)
	var builtIn []mapcatalog.Entry
	for _, name := range maps.Names() {
		builtIn = append(builtIn, mapcatalog.BuiltInEntry(name))
	}
	groups := []fyne.CanvasObject{group(msg.SetupMapHeading(), kit.Grid(mapWidth, t.mapTiles(builtIn, chosen)...))}
	if len(fixed) > 0 {
		own := kit.Gallery(ownMapWidth, t.mapTiles(fixed[first:end], chosen)...)
		groups = append(groups, group(msg.MapsYoursHeading(), slices.Concat(pageControl, []fyne.CanvasObject{own})...))
	}
	return groups
}

func (t tiles) mapTiles(entries []mapcatalog.Entry, chosen mapcatalog.Entry) (row []fyne.CanvasObject) {
	for _, entry := range entries {
		tile := t.option(entry.Title(), entryPicture(entry), func(c *storage.Choice) { *c = entry.Into(*c) })
		row = append(row, tile.WithSelected(entry.Is(chosen)).WithID(entry.ControlID()).WithPictureHeight(mapHeight))
	}
	return row
}
