// Package menu is the first screen.
package menu

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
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
	host    ui.Host
	store   Store
	catalog *mapcatalog.Catalog

	content *fyne.Container
	rain    *rain
	title   fyne.CanvasObject
	menu    *kit.Menu
	hint    *kit.Text
	// offered is the saved game that Continue last stood for.
	offered *replay.Replay
	// sideways is set in a window too low for the buttons to have a row each.
	sideways bool
}

// New returns the main menu.
func New(host ui.Host, store Store, maps *mapcatalog.Catalog) ui.Screen {
	s := &screen{host: host, store: store, catalog: maps, rain: newRain(), menu: ui.NewMenu(host), hint: ui.Note(msg.Text{})}
	s.title = newTitle(func() paint.Style { return ui.StyleOf(store.Options()) })
	s.content = kit.Arranged(s.arrange, s.rain.content, s.title, s.menu, s.hint)
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

func (s *screen) Handle(command input.Command) bool { return ui.MenuCommand(s.menu, command) }

func (s *screen) SetSeen(seen bool) { s.rain.set(!s.store.Options().ReduceMotion, seen) }

func (s *screen) Update() {
	s.fill()
	if saved := s.store.Saved(); saved != s.offered {
		s.offered = saved
		s.menu.Focus(s.menu.Items()[0])
	}
	s.hint.Set(msg.TODO(fmt.Sprintf("Steer with the arrows or %s · Enter chooses", ui.BindingsOf(s.store.Options()).KeySetName(1))))
	if ui.HasTouch() {
		s.hint.Set(msg.TODO("Swipe to steer · eat, grow, don’t crash"))
	}
	s.content.Refresh()
}

// offer is one of the ways to play, with a few words on what it leads to.
type offer struct {
	button *kit.Button
	detail string
}

func (s *screen) fill() {
	solo := s.store.Options().Solo
	var starts []offer
	if saved := s.store.Saved(); saved != nil {
		kind := cmp.Or(ui.DailyName(saved.Meta().Date), ui.ModeName(saved.Setup().Rules.Mode))
		resume := kit.NewButton(msg.TODO("Continue"), func() { s.host.Start(route.Continue{}) })
		starts = append(starts, offer{resume, msg.Join(kind, msg.TODO(strconv.Itoa(saved.Score(0)))).String()})
	}
	s.menu.Set(
		s.group(append(starts, offer{kit.NewButton(msg.TODO("Play"), s.play), s.catalog.Describe(solo).String()})...),
		s.group(
			offer{ui.Link(s.host, msg.TODO("Daily challenge"), route.Daily), s.today()},
			offer{ui.Link(s.host, msg.TODO("Multiplayer"), route.Multiplayer{}), "here or online"}),
		kit.Row(ui.Link(s.host, msg.TODO("Change game"), route.Setup), ui.Link(s.host, msg.TODO("How to play"), route.Help)),
		kit.Row(ui.Link(s.host, msg.TODO("Scores"), route.Scores), ui.Link(s.host, msg.TODO("Stats"), route.Stats), ui.Link(s.host, msg.TODO("Autopilot"), route.Autopilot{})),
		kit.Row(s.maps(), ui.Link(s.host, msg.TODO("Settings"), route.Settings)))
}

// group gives each offer a row, or sideways drops their details to share one.
func (s *screen) group(offers ...offer) fyne.CanvasObject {
	shared := s.sideways && len(offers) > 1
	buttons := make([]fyne.CanvasObject, len(offers))
	for i, o := range offers {
		if buttons[i] = o.button; !shared {
			o.button.WithDetail(msg.TODO(o.detail))
		}
	}
	if shared {
		return kit.Row(buttons...)
	}
	return kit.Column(buttons...)
}

func (s *screen) maps() *kit.Button {
	button := ui.Link(s.host, msg.TODO("Maps"), route.Maps{})
	if _, unsaved := s.store.Draft(); unsaved {
		button.WithDetail(msg.TODO("unsaved"))
	}
	return button
}

func (s *screen) play() {
	setup, err := s.catalog.Setup(s.store.Options().Solo)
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
	if sideways := box.W > box.H*1.4 && box.H < kit.Dp(480); sideways != s.sideways {
		s.sideways = sideways
		s.fill()
	}
	width := min(box.W, kit.Dp(372))
	if s.sideways {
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
