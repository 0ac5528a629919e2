// Package menu is the first screen.
package menu

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/atlas"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Store is what the menu shows of a player's data.
type Store interface {
	ui.Options
	Saved() *replay.Replay
	Days() []storage.Day
	Draft() (storage.Draft, bool)
}

type screen struct {
	host  ui.Host
	store Store
	atlas *atlas.Atlas

	content *fyne.Container
	rain    *rain
	title   fyne.CanvasObject
	menu    *kit.Menu
	hint    *kit.Text
	// offered is the saved game that Continue last stood for.
	offered *replay.Replay
}

// New returns the main menu.
func New(host ui.Host, store Store, maps *atlas.Atlas) ui.Screen {
	s := &screen{host: host, store: store, atlas: maps, rain: newRain(), menu: ui.NewMenu(host), hint: ui.Note("")}
	s.title = newTitle(func() paint.Style { return ui.StyleOf(store.Options()) })
	s.content = kit.Arranged(s.arrange, s.rain.content, s.title, s.menu, s.hint)
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Key(command input.Command) bool { return ui.MenuKey(s.menu, command) }

func (s *screen) SetSeen(seen bool) { s.rain.set(!s.store.Options().ReduceMotion, seen) }

func (s *screen) Update() {
	options, saved := s.store.Options(), s.store.Saved()
	var content []fyne.CanvasObject
	if saved != nil {
		about := ui.Join(cmp.Or(ui.DailyName(saved.Meta().Date), ui.Named(saved.Setup().Rules.Mode)), strconv.Itoa(saved.Score(0)))
		content = append(content, kit.NewButton("Continue", func() { s.host.Start(route.Continue{}) }).WithDetail(about))
	}
	solo, size := options.Solo, options.Solo.Size
	if m, fixed := s.atlas.Fixed(solo.Map); fixed {
		size = m.Size
	}
	content = append(content,
		kit.NewButton("Play", s.play).WithDetail(ui.Describe(solo.Rules, s.atlas.Name(solo.Map), size)),
		ui.Link(s.host, "Daily challenge", route.Daily).WithDetail(s.today()),
		ui.Link(s.host, "Multiplayer", route.Online{}).WithDetail("here or online"),
		kit.Row(ui.Link(s.host, "Change game", route.Setup), ui.Link(s.host, "How to play", route.Help)),
		kit.Row(ui.Link(s.host, "Scores", route.Scores), ui.Link(s.host, "Stats", route.Stats), ui.Link(s.host, "Autopilot", route.Autopilot{})),
		kit.Row(s.maps(), ui.Link(s.host, "Settings", route.Settings)))
	s.menu.Set(content...)
	if saved != s.offered {
		s.offered = saved
		s.menu.Focus(s.menu.Items()[0])
	}

	s.hint.Set(fmt.Sprintf("Steer with the arrows or %s · Enter chooses", ui.BindingsOf(options).HandName(1)))
	if ui.HasTouch() {
		s.hint.Set("Swipe to steer · eat, grow, don’t crash")
	}
	s.content.Refresh()
}

func (s *screen) maps() *kit.Button {
	button := ui.Link(s.host, "Maps", route.Maps{})
	if _, unsaved := s.store.Draft(); unsaved {
		button.WithDetail("unsaved")
	}
	return button
}

func (s *screen) play() {
	setup, err := s.atlas.Setup(s.store.Options().Solo)
	if err != nil {
		s.host.Open(route.Setup) // which says what is wrong
		return
	}
	s.host.Start(route.Solo{Setup: setup})
}

func (s *screen) today() string {
	if best, played := ui.BestOn(ui.DateOf(time.Now()), s.store.Days()); played {
		return fmt.Sprintf("best %d", best)
	}
	return "not played yet"
}

func (s *screen) arrange(box kit.Box) {
	box.Place(s.rain.content)
	box = box.Inset(kit.Dp(8), kit.Dp(6))
	width := min(box.W, kit.Dp(372))
	if box.W > box.H*1.4 && box.H < kit.Dp(480) {
		width = min(width, box.W*0.58)
		box = box.Centered(min(box.W, 2*width), box.H)
		box.CutRight(width).Centered(width, min(s.menu.HeightFor(width), box.H)).Place(s.menu)
		box.CutBottom(kit.Dp(44)).Place(s.hint)
		box.Inset(kit.Dp(10), 0).Place(s.title)
		return
	}
	box.CutBottom(min(kit.Dp(56), box.H*0.06)).Place(s.hint)
	height := s.menu.HeightFor(width)
	titleHeight := min(max(box.H-height, kit.Dp(90)), kit.Dp(200))
	box = box.Centered(width, min(box.H, titleHeight+height))
	box.CutTop(titleHeight).Place(s.title)
	box.Place(s.menu)
}
