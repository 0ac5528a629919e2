// Package daily is the screen of the daily challenge and the twist of the day.
package daily

import (
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/submit"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Store is what the screen needs of a player's data.
type Store interface {
	ui.Options
	ui.Replays
	ui.Rebuilder
	Days() []storage.Day
	TwistDays() []storage.Day
	Streak(today daily.Date) int
	GameState(storage.GameID) storage.WriteState
	Sender() *submit.Sender
}

type screen struct {
	*ui.Page
	host    ui.Host
	store   Store
	preview *setupform.Preview
	twisted bool
	// monthsBack is how far the calendar has been turned from the present month.
	monthsBack int
}

// New returns the daily challenge's screen.
func New(host ui.Host, store Store) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.DailyTitle()), host: host, store: store, preview: setupform.NewPreview()}
	s.SetAside(s.preview.Content)
	s.Update()
	s.Menu.Focus(s.Menu.Items()[2]) // Play, after the tabs
	return s
}

func (s *screen) Update() {
	now := time.Now()
	today := daily.Challenge{Date: ui.DateOf(now), Twisted: s.twisted}
	setup := today.Setup()
	game, _ := engine.New(setup) // a challenge is always valid
	s.preview.Set(game, ui.StyleOf(s.store.Options()), describe.Day(today.Date), describe.Setup(setup))

	left := msg.DailyLastHour()
	if hours := ui.HoursLeft(now); hours > 0 {
		left = msg.DailyHoursLeft(hours)
	}
	play := kit.NewCard(msg.DailyPlay(), kit.PlayIcon, func() { s.host.Start(route.DailyGame(today)) }).WithNote(left).Primary()
	rules := msg.DailyRules()
	for twist := range setup.Rules.Twists.All() {
		rules = describe.TwistSentence(twist)
	}
	category := leaderboard.ChallengeCategory(today)
	shared := ui.ShownIf(s.store.Sender().Ranks(category),
		ui.Link(s.host, msg.RecordsLeaderboard(), route.Leaderboard{Category: category}).WithCenteredIcon(icons.Globe))
	if share, rebuilding := s.store.Rebuilding(); rebuilding {
		s.Menu.Set(s.tabs(today.Date), play, ui.RebuildProgress(share), ui.Note(rules), shared)
		return
	}
	days := s.days(s.twisted)
	best, played := ui.BestOn(today.Date, days)
	s.Menu.Set(s.tabs(today.Date), play, s.standing(today, days), ui.Note(rules),
		ui.ShownIf(played || shared.Visible(), kit.Grid(130, ui.ShownIf(played, ui.CopyResultButton(s.host, today, best)), shared)),
		s.calendar(today, days))
}

func (s *screen) days(twisted bool) []storage.Day {
	if twisted {
		return s.store.TwistDays()
	}
	return s.store.Days()
}

func (s *screen) tabs(today daily.Date) fyne.CanvasObject {
	tab := func(label msg.Text, icon kit.Icon, twisted bool) *kit.Tile {
		return kit.NewTile(label, kit.NewDrawing(icon), func() {
			s.twisted = twisted
			s.Update()
		}).WithPictureHeight(24).WithSelected(twisted == s.twisted)
	}
	twists, style := daily.Challenge{Date: today, Twisted: true}.Setup().Rules.Twists, ui.StyleOf(s.store.Options())
	twistIcon := func(p *paint.Pen) {
		for twist := range twists.All() {
			p.TwistIcon(twist, style)
		}
	}
	return kit.Row(tab(msg.GameDaily(), icons.Calendar, false), tab(msg.DailyTwist(), twistIcon, true))
}

// standing shows today's targets and best, and the streak, which only the daily challenge has.
func (s *screen) standing(today daily.Challenge, days []storage.Day) fyne.CanvasObject {
	score, played := ui.BestOn(today.Date, days)
	targets, medals := today.Targets(), kit.Row()
	for medal := daily.Bronze; medal <= daily.Gold; medal++ {
		medals.Add(kit.NewIconStat(targetIcon(medal, score >= targets[medal]), msg.Number(targets[medal]), describe.Medal(medal)))
	}
	best := msg.DailyNoScore()
	if played {
		best = msg.Number(score)
	}
	figures := kit.Row(kit.NewStat(best, msg.DailyBest()))
	if !today.Twisted {
		streak := s.store.Streak(today.Date)
		figures.Add(kit.NewStat(msg.Number(streak), msg.DailyStreak(streak)))
	}
	return kit.NewPanel(kit.Column(medals, figures))
}

// targetIcon is a medal, which is faint and has no ribbon until it is won.
func targetIcon(medal daily.Medal, won bool) kit.Icon {
	if won {
		return icons.Medal(medal)
	}
	return func(p *paint.Pen) {
		p.Placed(paint.Point{Y: 0.15}, 0, 0.7, func() {
			icons.Coin(medal)(p)
			p.Circle(paint.Point{}, 0.52).Fill(paint.Faded(kit.Colors().Panel, 0.5))
		})
	}
}
