// Package maps holds the Maps screen, and the card of one map.
package maps

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/mapfile"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// mapsPerPage bounds the work of a frame: Fyne draws what is scrolled away too.
const mapsPerPage = 8

// Store is what the screens need of a player's data, apart from the maps.
type Store interface {
	ui.Options
	Best(storage.Category) int
	Tables() []storage.Table
	Draft() (storage.Draft, bool)
	DropDraft()
}

// library is what the list and the card share.
type library struct {
	*ui.Page
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog
}

type list struct {
	library
	page int
	// known holds the maps as they were last listed, so that a new one can be
	// brought into view.
	known   []storage.OwnMap
	offered bool
}

// New returns the Maps screen.
func New(host ui.Host, store Store, maps *mapcatalog.Catalog) ui.Screen {
	return &list{library: library{ui.NewPage(host, msg.TODO("Maps")), host, store, maps}, known: maps.Own()}
}

func (l *list) Update() {
	own := l.catalog.Own()
	fresh := l.newcomer(own)
	if l.known = own; fresh >= 0 {
		l.page = fresh / mapsPerPage
	}
	var content []fyne.CanvasObject
	_, unsaved := l.store.Draft()
	if unsaved {
		content = append(content, ui.Link(l.host, msg.TODO("Continue drawing"), route.Editor{Resume: true}).WithDetail(msg.TODO("not saved yet")))
	}
	content = append(content, kit.Row(
		kit.NewButton(msg.TODO("New map"), l.drawNew),
		kit.NewButton(msg.TODO("Import"), func() { l.host.OpenFile(msg.TODO("Import a map"), mapfile.Extensions()...) })))

	content = append(content, ui.Section(msg.TODO("YOUR MAPS")))
	pages := max(1, (len(own)+mapsPerPage-1)/mapsPerPage)
	l.page = min(l.page, pages-1)
	first, end := l.page*mapsPerPage, min(len(own), (l.page+1)*mapsPerPage)
	switch {
	case len(own) == 0:
		content = append(content, ui.Note(msg.TODO("Draw one, or import a friend’s, or a level of nSnake or GNOME Nibbles.")))
	case pages > 1:
		shown := func() string { return fmt.Sprintf("%d–%d of %d", first+1, end, len(own)) }
		content = append(content, kit.NewChoice(msg.Text{}, msg.TODOValue(shown), func(by int) {
			l.page = (l.page + by + pages) % pages
			l.Update()
		}))
	}
	var rows []*kit.Button
	for _, o := range own[first:end] {
		rows = append(rows, l.row(ownExhibit(o)))
		content = append(content, rows[len(rows)-1])
	}

	content = append(content, ui.Section(msg.TODO("BUILT IN")))
	for _, name := range maps.Names() {
		if e, err := builtInExhibit(name, l.store.Options().Solo.Size); err == nil {
			content = append(content, l.row(e))
		}
	}
	rules := l.store.Options().Solo.Rules
	l.Menu.Set(append(content, ui.Note(msg.TODO("Best scores are for "+msg.Join(ui.ModeName(rules.Mode), ui.Pace(rules)).String()+".")))...)

	if unsaved && !l.offered {
		l.Menu.Focus(l.Menu.Items()[0])
	} else if fresh >= 0 {
		l.Menu.Focus(rows[fresh-first])
	}
	l.offered = unsaved
}

// newcomer returns the place of the one map that is new or renamed, or -1.
func (l *list) newcomer(own []storage.OwnMap) int {
	isNew := func(o storage.OwnMap) bool {
		return !slices.ContainsFunc(l.known, func(k storage.OwnMap) bool { return k.ID == o.ID && k.Map.Name == o.Map.Name })
	}
	at := slices.IndexFunc(own, isNew)
	if at >= 0 && slices.ContainsFunc(own[at+1:], isNew) {
		return -1
	}
	return at
}

func (l *list) row(e exhibit) *kit.Button {
	picture := kit.NewPicture(func(width, height int) image.Image { return paint.Miniature(e.Map, width, height, kit.Colors()) })
	row := ui.Link(l.host, msg.TODO(e.title()), e.card).WithNote(msg.TODO(e.features())).WithPicture(picture)
	if best := l.store.Best(e.category(l.store.Options().Solo.Rules)); best > 0 {
		row.WithFigure(msg.TODO(strconv.Itoa(best)))
	}
	return row
}

func (l *list) drawNew() {
	blank := engine.OpenMap(l.store.Options().Solo.Size)
	blank.Name = ""
	l.edit(route.Editor{From: blank})
}

// edit opens the editor, which has room for only one piece of unsaved work.
func (l *library) edit(to route.Editor) {
	draft, unsaved := l.store.Draft()
	resume := func() { l.host.Open(route.Editor{Resume: true}) }
	switch {
	case !unsaved:
		l.host.Open(to)
	case draft.Of == to.Of && to.Of != storage.MapID{}:
		resume()
	default:
		l.host.Ask(ui.Question{
			Title: msg.TODO("You have an unsaved map"), Text: msg.TODO("Drawing another one discards what is not saved."),
			Answers: []ui.Answer{
				{Label: msg.TODO("Continue drawing it"), Do: resume},
				{Label: msg.TODO("Discard it"), Do: func() {
					l.store.DropDraft()
					l.host.Open(to)
				}},
				{Label: msg.TODO("Cancel")},
			},
		})
	}
}
