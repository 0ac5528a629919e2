// Package daily is the screen of the daily challenge.
package daily

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/kit"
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
	Days() []storage.Day
	Streak(today daily.Date) int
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
	s := &screen{Page: ui.NewPage(host, msg.TODO("Daily challenge")), host: host, store: store, preview: setupform.NewPreview(), listed: daysPerPage}
	s.SetAside(s.preview.Content)
	return s
}

func (s *screen) Update() {
	today, days := ui.DateOf(time.Now()), s.store.Days()
	setup := daily.Setup(today)
	game, _ := engine.New(setup) // a challenge is always valid
	s.preview.Set(game, ui.StyleOf(s.store.Options()), ui.DayName(today), ui.DescribeSetup(setup))

	best := "–"
	if score, played := ui.BestOn(today, days); played {
		best = strconv.Itoa(score)
	}
	content := []fyne.CanvasObject{
		kit.NewButton(msg.TODO("Play today’s"), func() { s.host.Start(route.Solo{Kind: replay.Daily}) }),
		kit.NewPanel(kit.Row(kit.NewStat(msg.TODO(best), msg.TODO("today’s best")), kit.NewStat(msg.TODO(ui.Count(s.store.Streak(today), "day")), msg.TODO("streak")))),
		ui.Note(msg.TODO("The same board and food for everyone, until midnight UTC. Try as often as you like.")),
		ui.Link(s.host, msg.TODO("Leaderboard"), route.Leaderboard{Category: leaderboard.Daily(today)}),
	}
	if len(days) > 0 {
		content = append(content, ui.Section(msg.TODO("DAYS PLAYED")))
	}
	for _, day := range days[:min(len(days), s.listed)] {
		watch := func() { ui.WatchStored(s.host, s.store, day.ID) }
		content = append(content, kit.NewButton(ui.DayName(day.Date), watch).WithFigure(msg.TODO(strconv.Itoa(day.Best))).WithNote(ui.ReplayNote(day.HasReplay)))
	}
	if len(days) > s.listed {
		content = append(content, kit.NewButton(msg.TODO("Earlier days"), func() {
			s.listed += daysPerPage
			s.Update()
		}))
	}
	s.Menu.Set(content...)
}
