// Package daily is the screen of the daily challenge.
package daily

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// daysPerPage keeps years of challenges from making the screen slow to open.
const daysPerPage = 30

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	ui.Replays
	ui.Rebuilder
	Days() []storage.Day
	Streak(today daily.Date) int
	GameState(storage.GameID) storage.WriteState
}

type screen struct {
	*ui.Page
	host    ui.Host
	store   Store
	preview *setupform.Preview
	listed  int
}

// New returns the daily challenge's screen.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.DailyTitle()), host: host, store: store, preview: setupform.NewPreview(), listed: daysPerPage}
	s.SetAside(s.preview.Content)
	return s
}

func (s *screen) Update() {
	now := time.Now()
	today := ui.DateOf(now)
	setup := daily.Setup(today)
	game, _ := engine.New(setup) // a challenge is always valid
	s.preview.Set(game, ui.StyleOf(s.store.Options()), describe.Day(today), describe.Setup(setup))

	left := msg.DailyLastHour()
	if hours := ui.HoursLeft(now); hours > 0 {
		left = msg.DailyHoursLeft(hours)
	}
	play := kit.NewCard(msg.DailyPlay(), kit.PlayIcon, func() { s.host.Start(route.Solo{Kind: replay.Daily}) }).WithNote(left).Primary()
	shared := ui.ShownIf(s.store.Options().Server != "",
		ui.Link(s.host, msg.RecordsLeaderboard(), route.Leaderboard{Category: leaderboard.Daily(today)}).WithCenteredIcon(icons.Globe))
	if share, rebuilding := s.store.Rebuilding(); rebuilding {
		s.Menu.Set(play, ui.RebuildProgress(share), ui.Note(msg.DailyRules()), shared)
		return
	}
	days := s.store.Days()
	s.Menu.Set(play, s.standing(now, days), ui.Note(msg.DailyRules()), shared, ui.ShownIf(len(days) > 0, s.history(days)))
}

// standing shows today's best, the streak and the last week.
func (s *screen) standing(now time.Time, days []storage.Day) fyne.CanvasObject {
	today, best := ui.DateOf(now), msg.DailyNoScore()
	if score, played := ui.BestOn(today, days); played {
		best = msg.Number(score)
	}
	streak := s.store.Streak(today)
	return kit.NewPanel(kit.Column(
		kit.Row(kit.NewIconStat(icons.Trophy, best, msg.DailyBest()), kit.NewIconStat(icons.Flame, msg.Number(streak), msg.DailyStreak(streak))),
		week(now, days)))
}

func (s *screen) history(days []storage.Day) fyne.CanvasObject {
	var (
		rows   []fyne.CanvasObject
		failed bool
	)
	for _, day := range days[:min(len(days), s.listed)] {
		note := ui.ReplayNote(day.HasReplay)
		if s.store.GameState(day.ID) == storage.WriteFailed {
			note, failed = msg.RecordsNotStored(), true
		}
		watch := func() { ui.WatchStored(s.host, s.store, day.ID) }
		rows = append(rows, kit.NewButton(describe.Day(day.Date), watch).WithID("daily.day").WithIcon(icons.Replay).WithFigure(msg.Number(day.Best)).WithNote(note))
	}
	earlier := kit.NewButton(msg.DailyEarlier(), func() {
		s.listed += daysPerPage
		s.Update()
	})
	return kit.Column(ui.Section(msg.DailyDaysPlayed()), ui.ExportOffer(s.host, failed), kit.Column(rows...), ui.ShownIf(len(days) > s.listed, earlier))
}
