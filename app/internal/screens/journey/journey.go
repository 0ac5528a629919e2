// Package journey is the map of the journey, a world at a time, and the screen
// that follows its last level.
package journey

import (
	"fmt"
	"maps"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// Store is what the journey's screens need of a player's data.
type Store interface {
	ui.Options
	Levels() map[int]storage.LevelResult
}

type screen struct {
	host  ui.Host
	store Store
	// chosen is the level that the large button plays. It is always an open one,
	// even while a locked world is on show.
	chosen  int
	shown   worldPicture
	content *fyne.Container

	picture fyne.CanvasObject
	// discs are the buttons of the open levels on show, by their stops on the trail.
	discs                        map[int]*kit.Disc
	discLayer                    *fyne.Container
	header                       *header
	previous, play, next, finale *kit.Button
}

// New returns the map, at the level that the player has reached.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{host: host, store: store, header: newHeader(host), discLayer: container.NewWithoutLayout()}
	s.picture = kit.NewDrawing(func(pen *paint.Pen) { s.shown.draw(pen) })
	s.previous = kit.NewIconButton(msg.JourneyPreviousWorld(), kit.Chevron(engine.Left), func() { s.turnTo(s.shown.world.Number - 1) }).Repeating()
	s.next = kit.NewIconButton(msg.JourneyNextWorld(), kit.Chevron(engine.Right), func() { s.turnTo(s.shown.world.Number + 1) }).Repeating()
	s.finale = kit.NewIconButton(msg.JourneyFinale(), icons.Trophy, func() { host.Open(route.JourneyEnd) })
	s.play = kit.NewButton(msg.MenuPlay(), func() { s.open(s.chosen) }).Primary().WithID("journey.play")
	s.content = kit.Arranged(s.arrange, s.picture, s.header.content, s.discLayer, s.previous, s.play, s.next, s.finale)
	s.Update()
	return s
}

func (s *screen) Content() fyne.CanvasObject { return s.content }

// ToastRoom implements [ui.ToastBounder].
func (s *screen) ToastRoom() kit.Box { return s.shown.room }

// Update moves on to the next level when one has been passed.
func (s *screen) Update() {
	progress, was := ui.JourneyProgress(s.store.Levels()), s.shown.progress
	if len(progress) != len(was) || s.chosen == 0 {
		s.chosen = progress.Next()
	} else if maps.Equal(progress, was) && s.shown.style == s.styleIn(s.shown.world) {
		return
	}
	s.shown.progress = progress
	s.show(worldOf(s.chosen))
}

func worldOf(number int) journey.World {
	level, _ := journey.LevelAt(number)
	return level.World
}

func (s *screen) styleIn(world journey.World) paint.Style {
	return ui.StyleOf(s.store.Options()).In(ui.SceneryOf(world))
}

// Handle walks along the trail by the arrows, and from world to world by Tab.
func (s *screen) Handle(command input.Command) bool {
	switch dx, dy := command.Heading().Delta(); {
	case dx != dy:
		if to := s.chosen + dx - dy; s.shown.progress.IsOpen(to) {
			s.host.Sound(sounds.Move)
			s.choose(to)
		} else if to > journey.LevelCount && s.shown.progress.HasEnded() && !command.Repeat {
			s.host.Open(route.JourneyEnd)
		}
	case command.Verb == input.Next:
		s.turnTo(s.shown.world.Number%len(journey.Worlds()) + 1)
	case command.Verb == input.Choose, command.Verb == input.ChooseOrPause:
		if disc, onShow := s.discs[s.chosen-s.shown.world.First]; onShow {
			disc.Choose()
		} else {
			s.open(s.chosen)
		}
	default:
		return false
	}
	return true
}

func (s *screen) open(level int) {
	s.host.Sound(sounds.Choose)
	s.host.Open(route.JourneyLevel{Number: level, Begun: s.choose})
}

func (s *screen) choose(level int) {
	if s.chosen = level; worldOf(level) != s.shown.world {
		s.show(worldOf(level))
	} else {
		s.markChosen()
	}
}

// turnTo shows another world, and chooses a level of it if any is open.
func (s *screen) turnTo(number int) {
	world, progress := journey.Worlds()[number-1], s.shown.progress
	if s.chosen = progress.Next(); worldOf(s.chosen) != world && progress.IsOpen(world.First) {
		s.chosen = world.First
	}
	s.host.Sound(sounds.Move)
	if s.show(world); s.finale.Visible() {
		kit.IgnoreSecondTap() // since that button has taken the arrow's place
	}
}

func (s *screen) show(world journey.World) {
	progress, isLast := s.shown.progress, world.Last == journey.LevelCount
	s.shown.world, s.shown.style = world, s.styleIn(world)
	s.header.set(msg.Join(msg.Number(world.Number), world.Title()), progress.Stars())
	s.discs, s.discLayer.Objects = map[int]*kit.Disc{}, nil
	for stop := range journey.LevelsPerWorld {
		if level := world.First + stop; progress.IsOpen(level) {
			s.discs[stop] = kit.NewDisc(kit.ControlID(fmt.Sprint("journey.level-", level)), msg.JourneyLevel(msg.Number(level)),
				func(pen *paint.Pen) { s.shown.drawDisc(pen, level) }, func() { s.open(level) })
			s.discs[stop].WithDetail(msg.JourneyStars(progress[level].Stars))
			s.discLayer.Objects = append(s.discLayer.Objects, s.discs[stop])
		}
	}
	kit.ShowIf(world.Number > 1, s.previous)
	kit.ShowIf(!isLast, s.next)
	kit.ShowIf(isLast && progress.HasEnded(), s.finale)
	s.markChosen()
	s.content.Refresh()
}

func (s *screen) markChosen() {
	for stop, disc := range s.discs {
		disc.SetFocused(s.shown.world.First+stop == s.chosen)
	}
	level, _ := journey.LevelAt(s.chosen)
	s.play.SetLabel(msg.Join(msg.JourneyLevel(msg.Number(s.chosen)), level.Title()))
}

func (s *screen) arrange(window kit.Box) {
	const footerHeight, widestFooter = 66, 520
	window.Place(s.picture)
	window.Place(s.discLayer)
	room := window
	room.CutTop(kit.Dp(headerHeight)).Place(s.header.content)

	footer := room.CutBottom(kit.Dp(footerHeight))
	footer = footer.Centered(min(footer.W-kit.Dp(16), kit.Dp(widestFooter)), kit.Dp(50))
	// A hidden arrow keeps its place, so that one tap too many on it starts no level.
	footer.CutLeft(kit.Dp(kit.TouchSize)).Place(s.previous)
	right := footer.CutRight(kit.Dp(kit.TouchSize))
	right.Place(s.next)
	right.Place(s.finale)
	footer.Inset(kit.Dp(6), 0).Place(s.play)

	s.shown.window, s.shown.room, s.shown.trail = window, room, newTrail(s.shown.world.Number, room)
	for stop, disc := range s.discs {
		s.shown.trail.discBox(stop).Place(disc)
	}
}
