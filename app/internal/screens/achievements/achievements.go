// Package achievements is the screen of achievements.
package achievements

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/reward"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/achievement"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	Achievements() achievement.Progress
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store
}

// New returns the achievements screen.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.RecordsTitle()), host: host, store: store}
	s.Widen()
	s.Update()
	s.Menu.Focus(s.Menu.Items()[2]) // its own tab, as on the screen that led here
	return s
}

func (s *screen) Update() {
	progress, all, style := s.store.Achievements(), achievement.All(), ui.StyleOf(s.store.Options())
	var tiles []fyne.CanvasObject
	earned := 0
	for _, a := range all {
		if a.Earned(progress) {
			earned++
		}
		tiles = append(tiles, s.tile(a, progress, style))
	}
	bar := kit.NewProgressBar()
	bar.Set(float64(earned) / float64(len(all)))
	s.Menu.Set(
		ui.RecordsTabs(s.host, route.Achievements),
		kit.NewPanel(kit.Column(kit.NewLine(kit.Figure, msg.AchievementsProgress(msg.Number(earned), msg.Number(len(all)))), bar)),
		kit.Gallery(tileWidth, tiles...))
}

// tileWidth is the least that shows a task in a few lines, before zoom.
const tileWidth = 270

// tile is a badge that can be chosen, so that keys scroll the list, beside its task.
func (s *screen) tile(a achievement.Achievement, progress achievement.Progress, style paint.Style) fyne.CanvasObject {
	standing := msg.AchievementsProgress(msg.Number(a.Done(progress)), msg.Number(a.Goal))
	words := []fyne.CanvasObject{
		kit.NewParagraph(kit.Font{Size: 16, Bold: true}, a.Title()),
		kit.NewParagraph(kit.Caption.Aligned(fyne.TextAlignLeading), a.Task()),
	}
	choose := func() { s.host.Open(placeOf(a.ID)) }
	if prize, ok := reward.Of(a.ID); ok {
		words = append(words, kit.NewParagraph(kit.Font{Size: 13, Bold: true, Tone: kit.Gold}, prize.Title()))
		if a.Earned(progress) {
			choose = func() { s.host.Open(route.Looks) }
		}
	}
	picture := kit.NewDrawing(func(p *paint.Pen) { drawBadge(p, a, progress, style) })
	badge := kit.NewTile(standing, picture, choose).WithID("achievements.badge").WithPictureHeight(48).WithSelected(a.Earned(progress))
	return kit.Beside(badge, 84, 84, kit.Lines(words...))
}

// placeOf returns the screen from which a player sets out to earn an achievement.
func placeOf(id achievement.ID) route.Route {
	switch id {
	case achievement.GoldenDay, achievement.Regular, achievement.WellTwisted:
		return route.Daily
	case achievement.Roadblock, achievement.LastOneStanding:
		return route.VersusSetup
	case achievement.NowYouSeeMe, achievement.JourneysEnd:
		return route.Journey
	case achievement.HomeMade:
		return route.Maps{}
	default:
		return route.Setup
	}
}
