package maps

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/mapedit"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

const (
	mapsPerPage = 12
	// The least width of a map's tile, and the most height of its picture, before zoom.
	tileWidth, pictureHeight = 94, 110
)

type gallery struct {
	*ui.Page
	services
	pager setupform.Pager
	// known holds the maps as they were last listed, so that a new one can be
	// brought into view.
	known []storage.OwnMap
	// hadDraft is set if the unsaved map has been offered, and so has had the focus.
	hadDraft bool
}

// New returns the Maps screen.
func New(host ui.Host, store Store, catalog *mapcatalog.Catalog) ui.Screen {
	g := &gallery{
		Page: ui.NewPage(host, msg.MapsTitle()), services: services{host, store, catalog},
		pager: setupform.Pager{PerPage: mapsPerPage}, known: catalog.Own(),
	}
	g.Widen()
	return g
}

func (g *gallery) Update() {
	own := g.catalog.Own()
	newest := g.newMap(own)
	if g.known = own; newest >= 0 {
		g.pager.TurnTo(newest)
	}
	first, end, pageControl := g.pager.Page(len(own), g.Update)
	var ownTiles []fyne.CanvasObject
	for _, m := range own[first:end] {
		ownTiles = append(ownTiles, g.tile(g.ownItem(m)))
	}
	var yours fyne.CanvasObject = kit.Gallery(tileWidth, ownTiles...)
	if len(own) == 0 {
		yours = ui.Note(msg.MapsNoneYet())
	}
	_, hasDraft := g.store.Draft()
	rules := g.store.Options().Solo.Rules
	g.Menu.Set(slices.Concat(g.actions(hasDraft), []fyne.CanvasObject{ui.Section(msg.MapsYoursHeading())}, pageControl, []fyne.CanvasObject{
		yours, ui.Section(msg.MapsBuiltInHeading()), kit.Grid(tileWidth, g.builtInTiles()...),
		ui.Note(msg.MapsBestsAreFor(msg.Join(describe.Mode(rules.Mode), describe.Twists(rules.Twists), describe.Pace(rules)))),
	})...)

	if hasDraft && !g.hadDraft {
		g.Menu.Focus(g.Menu.Items()[0])
	} else if newest >= 0 {
		g.Menu.Focus(ownTiles[newest-first].(kit.Item))
	}
	g.hadDraft = hasDraft
}

func (g *gallery) actions(hasDraft bool) (content []fyne.CanvasObject) {
	if hasDraft {
		state := msg.MapsDraftKept()
		if g.store.DraftState() == storage.WriteFailed {
			state = msg.MapsDraftNotStored()
		}
		content = append(content, kit.NewButton(msg.MapsContinueDrawing(), g.resume).WithDetail(state).Primary())
	}
	return append(content, kit.Row(
		actionTile(msg.MapsNew(), newIcon, func() { g.edit(route.Editor{From: g.blank()}) }),
		actionTile(msg.MapsNewLevel(), levelIcon, func() { g.edit(route.Editor{From: mapedit.NewLevel(g.blank(), engine.Solid)}) }),
		actionTile(msg.MapsImport(), icons.Import, func() { g.host.OpenFile(msg.MapsImportTitle(), mapfile.Extensions()...) })))
}

// newMap returns the place of the one map that is new or renamed, or -1.
func (g *gallery) newMap(own []storage.OwnMap) int {
	isNew := func(o storage.OwnMap) bool {
		return !slices.ContainsFunc(g.known, func(k storage.OwnMap) bool { return k.ID == o.ID && k.Map.Name == o.Map.Name })
	}
	at := slices.IndexFunc(own, isNew)
	if at >= 0 && slices.ContainsFunc(own[at+1:], isNew) {
		return -1
	}
	return at
}

func (g *gallery) builtInTiles() (tiles []fyne.CanvasObject) {
	for _, name := range maps.Names() {
		if item, err := g.builtInItem(name); err == nil {
			tiles = append(tiles, g.tile(item))
		}
	}
	return tiles
}

func (g *gallery) tile(item mapItem) *kit.Tile {
	note := describe.Size(item.board.Size)
	if item.entry.IsOwn() && g.store.MapState(item.entry.Own) == storage.WriteFailed {
		note = msg.MapsNotSaved()
	} else if level := item.board.Level; level != nil {
		note = describe.GoalKind(level.Goal.Kind)
	} else if best := g.store.Best(item.category()); best > 0 {
		note = msg.MapsBest(msg.Number(best))
	}
	tile := kit.NewTile(item.entry.Title(), setupform.MapPicture(item.board), func() { g.host.Open(item.card()) })
	return tile.WithID(item.entry.ControlID()).WithNote(note).WithPictureHeight(pictureHeight)
}

func (g *gallery) blank() engine.Map {
	blank := engine.OpenMap(g.store.Options().Solo.Size)
	blank.Name = ""
	return blank
}
