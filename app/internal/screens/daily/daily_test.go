package daily_test

import (
	"strconv"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/screens/daily"
	"github.com/snake/snake/app/internal/ui"
	challenge "github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/storage"
)

func TestEverythingTurnsAtMidnight(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(1000, 700)
		best := strconv.Itoa(p.AddDaily(0, 2))
		p.Tap("menu.daily")
		p.MustSee("23 hours left", best+" today’s best", "1 day in a row", "Fri Sat")
		p.Wait(22 * time.Hour)
		p.MustSee("1 hour left")
		p.Wait(time.Hour)
		p.MustSee("Less than an hour left")
		apptest.Want(p, "tomorrow's date", p.Sees("2 Jan 2000"), false)

		p.Wait(time.Hour)
		today := challenge.Date{Year: 2000, Month: 1, Day: 2}
		p.MustSee("2 Jan 2000", describe.MapName(challenge.Setup(today).Map.Name).String(), "– today’s best", "1 day in a row", "Mon Tue Wed Thu Fri Sat Sun")
		p.Tap("daily.play")
		p.MustSee("Daily · 2 Jan 2000")
	})
}

func TestALongHistoryComesAPageAtATime(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for ago := range 31 {
			p.AddDaily(ago, 1)
		}
		p.Tap("menu.daily")
		p.MustSee("31 days in a row", "3 Dec 1999")
		apptest.Want(p, "the 31st day's row", p.Sees(" 2 Dec 1999"), false)
		p.Tap("Earlier days")
		p.MustSee(" 2 Dec 1999")
		p.CheckStill()
		p.Tap("31 Dec 1999")
		apptest.Want(p, "screen", p.Last("screen").Name, "play")
	})
}

func TestTheLeaderboardNeedsAServer(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.daily")
		apptest.Want(p, "leaderboard", p.Sees("Leaderboard"), false)
		ui.Change(p.Profile, func(o *storage.Options) { o.Server = "https://snake.example" })
		p.MustSee("Leaderboard")
	})
}

func TestARebuildShowsProgressAndNoStreak(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.ShowAlone(daily.New(p.Host, apptest.RebuildingStore{Profile: p.Profile}))
		p.MustSee("Restoring your scores", "Play today’s")
		apptest.Want(p, "a streak or a best", p.Sees("in a row") || p.Sees("best"), false)
	})
}

func TestADayThatIsNotStoredSaysSo(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddDaily(0, 1)
		p.Tap("menu.daily")
		p.CheckOffersExport(func(host ui.Host, store apptest.FullStore) ui.Screen { return daily.New(host, store) })
		p.MustSee("not stored")
	})
}
