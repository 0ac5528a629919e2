// Package stats is the screen of statistics.
package stats

import (
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/stopwatch"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	ui.Rebuilder
	Stats() storage.Stats
	GamesEndedBy(engine.Cause) int
	ModeStats(engine.Mode) storage.ModeStats
}

type screen struct {
	*ui.Page
	host  ui.Host
	store Store
	mode  engine.Mode
}

// New returns the statistics screen, open on the mode last chosen.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.RecordsTitle()), host: host, store: store, mode: store.Options().Solo.Rules.Mode}
	s.Widen()
	s.Update()
	s.Menu.Focus(s.Menu.Items()[1]) // its own tab, as on the screen that led here
	return s
}

func (s *screen) Update() {
	tabs := ui.RecordsTabs(s.host, route.Stats)
	if share, rebuilding := s.store.Rebuilding(); rebuilding {
		s.Menu.Set(tabs, ui.RebuildProgress(share))
		return
	}
	all := s.store.Stats()
	s.Menu.Set(tabs, kit.Columns(
		kit.Column(s.modes(), s.modePanel()),
		kit.Column(ui.Section(msg.StatsAllModes()), s.totals(all), ui.Section(msg.StatsEndings()), panel(s.endings(all.Games)...))))
}

func (s *screen) modes() fyne.CanvasObject {
	var buttons []fyne.CanvasObject
	for _, mode := range engine.Modes() {
		buttons = append(buttons, kit.NewButton(describe.Mode(mode), func() {
			s.mode = mode
			s.Update()
		}).WithSelected(mode == s.mode))
	}
	return kit.Row(buttons...)
}

func (s *screen) modePanel() fyne.CanvasObject {
	mode := s.store.ModeStats(s.mode)
	return panel(
		kit.Row(
			kit.NewStat(msg.Number(mode.Games), msg.StatsGames(mode.Games)),
			kit.NewStat(msg.Number(mode.Highest), msg.StatsHighest()),
			kit.NewStat(msg.Decimal(strconv.FormatFloat(mode.Average, 'f', 1, 64)), msg.StatsAverage())),
		chart(mode.Scores))
}

func (s *screen) totals(all storage.Stats) fyne.CanvasObject {
	style := ui.StyleOf(s.store.Options())
	return panel(
		kit.Row(
			kit.NewIconStat(icons.Food(style.Food), msg.Number(all.Apples), msg.StatsApples(all.Apples)),
			kit.NewIconStat(icons.Star, msg.Number(all.Stars), msg.StatsStars(all.Stars)),
			kit.NewIconStat(icons.Head(style.Snakes[0]), msg.Number(all.Longest), msg.StatsLongest())),
		kit.Row(
			kit.NewIconStat(icons.Replay, msg.Number(all.Games), msg.StatsGames(all.Games)),
			kit.NewIconStat(icons.Clock, msg.Verbatim(stopwatch.Format(all.Played)), msg.StatsTime())))
}

func panel(content ...fyne.CanvasObject) fyne.CanvasObject {
	return kit.NewPanel(kit.Column(content...))
}

// endingNames has every way in which a game for one can end.
var endingNames = map[engine.Cause]func() msg.Text{
	engine.HitWall: msg.StatsHitWall, engine.HitSelf: msg.StatsHitSelf, engine.Won: msg.StatsWon, engine.Quit: msg.StatsGaveUp,
	engine.Limit: msg.StatsLimit, engine.HitBrick: msg.StatsHitBrick, engine.HitTwin: msg.StatsHitTwin, engine.HitLock: msg.StatsHitLock,
	engine.HitMine: msg.StatsHitMine, engine.HitStone: msg.StatsHitStone, engine.HitBar: msg.StatsHitBar, engine.HitArrow: msg.StatsHitArrow,
	engine.HitLaterApple: msg.StatsHitLaterApple, engine.Starved: msg.StatsStarved, engine.TimeUp: msg.StatsTimeUp,
}

// endings always lists the plain game's, and the rarer ones once they have happened.
func (s *screen) endings(games int) (rows []fyne.CanvasObject) {
	for _, cause := range engine.Causes() {
		name, count := endingNames[cause], s.store.GamesEndedBy(cause)
		if name != nil && (count > 0 || cause < engine.Limit) {
			rows = append(rows, bar(name(), count, games))
		}
	}
	return rows
}
