// Package menu is the first screen.
package menu

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Store is what the menu shows of a player's data.
type Store interface {
	ui.Options
	ui.Rebuilder
	Saved() *replay.Replay
	AnyWriteFailed() bool
	Best(storage.Category) int
	Days() []storage.Day
	Streak(today daily.Date) int
	Levels() map[int]storage.LevelResult
	Draft() (storage.Draft, bool)
}

type screen struct {
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog

	content  *fyne.Container
	rain     *rain
	title    fyne.CanvasObject
	menu     *kit.Menu
	controls controls
	// laidOut is the size and zoom for which the menu was last filled.
	laidOut kit.Box
	zoom    float32
	// offered is the saved game that Continue last stood for.
	offered *replay.Replay
}

// New returns the main menu.
func New(host ui.Host, store Store, catalog *mapcatalog.Catalog) ui.Screen {
	s := &screen{host: host, store: store, catalog: catalog, rain: newRain(), menu: ui.NewMenu(host)}
	s.title = newTitle(func() paint.Style { return ui.StyleOf(store.Options()) })
	s.content = kit.Arranged(s.arrange, s.rain, s.menu)
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Handle(command input.Command) bool {
	s.rain.wake()
	return ui.MenuCommand(s.menu, command)
}

func (s *screen) SetSeen(seen bool) { s.rain.set(!s.store.Options().ReduceMotion, seen) }

// Update keeps the focus where it was, unless there is a new game to continue.
func (s *screen) Update() {
	first := s.menu.Focused() == nil
	s.controls = s.newControls()
	s.fill(kit.BoxOf(s.content.Size()))
	if saved := s.store.Saved(); first || saved != s.offered {
		s.offered = saved
		s.menu.Focus(s.controls.cards[0])
	}
}
