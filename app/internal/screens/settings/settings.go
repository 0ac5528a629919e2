// Package settings holds the screens of options: the main one, looks and keys.
package settings

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store
	form  setupform.Form
}

// New returns the main settings screen.
func New(host ui.Host, store Store, maps *mapcatalog.Catalog) ui.Screen {
	return &screen{Page: ui.NewPage(host, msg.TODO("Settings")), host: host, store: store, form: setupform.Solo(host, store, maps)}
}

func (s *screen) Update() {
	theme := paint.ThemeByID(paint.ThemeID(s.store.Options().Theme))
	general := []fyne.CanvasObject{
		ui.Link(s.host, msg.TODO("Theme and snake"), route.Looks).WithDetail(theme.Title()),
		ui.Link(s.host, msg.TODO("Keys"), route.Keys).WithDetail(msg.TODO("Arrows, " + ui.BindingsOf(s.store.Options()).KeySetName(1).String())),
		s.volume(),
		toggle(s.store, "Mute", func(o *storage.Options) *bool { return &o.Muted }),
		toggle(s.store, "Direction pad", func(o *storage.Options) *bool { return &o.Pad }),
		toggle(s.store, "Reduce motion", func(o *storage.Options) *bool { return &o.ReduceMotion }),
		toggle(s.store, "Grid lines", func(o *storage.Options) *bool { return &o.GridLines }),
	}
	if device := fyne.CurrentDevice(); !device.IsMobile() || device.IsBrowser() {
		general = append(general, toggle(s.store, "Full screen", func(o *storage.Options) *bool { return &o.FullScreen }))
	}
	s.Menu.Set(slices.Concat(general, []fyne.CanvasObject{ui.Section(msg.TODO("BOARD"))}, s.form.Board(), []fyne.CanvasObject{
		ui.Section(msg.TODO("YOUR DATA")),
		kit.Row(
			kit.NewButton(msg.TODO("Export"), s.host.Export),
			kit.NewButton(msg.TODO("Import"), s.host.Import)),
		ui.Note(msg.TODO("One file holds all your scores, statistics, replays and options. Importing it adds them to what is already here.")),
	})...)
}

func toggle(options ui.Options, label string, field func(*storage.Options) *bool) *kit.Switch {
	get := func() bool {
		o := options.Options()
		return *field(&o)
	}
	return kit.NewSwitch(msg.TODO(label), get, func(on bool) { ui.Change(options, func(o *storage.Options) { *field(o) = on }) })
}

func (s *screen) volume() *kit.Choice {
	return kit.NewChoice(msg.TODO("Volume"), msg.TODOValue(func() string { return strconv.Itoa(s.store.Options().Volume) }), func(by int) {
		ui.Change(s.store, func(o *storage.Options) { o.Volume, o.Muted = o.Volume+by, false })
	})
}
