package daily_test

import (
	"fmt"
	"strconv"
	"strings"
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
		p.MustSee("23 hours left", best+" today’s best", "1 day in a row", "January 2000")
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

func TestALongHistoryComesAMonthAtATime(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for ago := range 31 {
			p.AddDaily(ago, 1)
		}
		p.Tap("menu.daily")
		p.MustSee("31 days in a row", "1 Jan 2000")
		apptest.Want(p, "the 31st day's row", p.Sees(" 2 Dec 1999"), false)
		p.Tap("daily.month")
		p.MustSee("December 1999", " 2 Dec 1999")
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

func TestMedalsShowOnTheMenuAndInTheCalendar(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		today := challenge.Challenge{Date: ui.DateOf(time.Now())}
		p.AddMedal(challenge.Challenge{Date: today.Date.AddDays(-2)}, challenge.Gold)
		p.AddMedal(challenge.Challenge{Date: today.Date.AddDays(-1)}, challenge.Bronze)
		score := p.AddMedal(today, challenge.Silver)
		p.MustSee("Silver today · new in 23 h", "3 days")
		p.Wait(time.Minute)
		p.Screenshot("menu")
		p.Tap("menu.daily", "Copy result")
		apptest.Want(p, "line", p.App.Clipboard().Content(), fmt.Sprintf("🥈 Snake · Daily · 1 Jan 2000: %d points · Silver", score))
		p.MustSee(strconv.Itoa(today.Targets()[challenge.Gold])+" Gold", "1 Jan 2000 · Silver")
		p.Wait(time.Minute)
		p.Tap("daily.month")
		p.MustSee("31 Dec 1999 · Bronze", "30 Dec 1999 · Gold")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the daily screen")
		}
		p.Resize(400, 1100)
		p.Screenshot("medals")
	})
}

func TestTheTwistOfTheDayHasItsOwnRanking(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		twist := challenge.Challenge{Date: ui.DateOf(time.Now()), Twisted: true}
		best := p.AddMedal(twist, challenge.Bronze)
		p.MustSee("Not played yet")
		p.Keys("Down", "Down", "Return")
		p.MustSee("– today’s best", "0 days in a row")
		p.Keys("Up", "Right", "Return")
		p.MustSee(strconv.Itoa(best)+" today’s best", describe.Twists(twist.Setup().Rules.Twists).String())
		p.Screenshot("twist")
		p.Tap("daily.play")
		p.MustSee("Twist of the day · 1 Jan 2000", "Silver "+strconv.Itoa(twist.Targets()[challenge.Silver]))
	})
}

func TestTheResultCardShowsTheMedalAndTheNextOne(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		today := challenge.Challenge{Date: ui.DateOf(time.Now())}
		p.Profile.Save(p.PlayFor(today, challenge.Bronze).Replay())
		p.Relaunch("")
		p.Tap("menu.continue")
		p.Keys("Space")
		p.Crash()
		p.App.Pass(time.Second)
		p.MustSee("Bronze · ", fmt.Sprintf("Silver at %d", today.Targets()[challenge.Silver]))
		p.Screenshot("result")
		p.Tap("Copy result")
		apptest.Want(p, "a bronze line", strings.HasPrefix(p.App.Clipboard().Content(), "🥉 Snake · Daily"), true)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("a daily's result")
		}
	})
}

func TestOnlyAServerThatRanksTheTwistIsOfferedForIt(t *testing.T) {
	for behavior, offered := range map[apptest.Behavior]bool{apptest.Working: true, apptest.Down: true, apptest.FirstRelease: false} {
		apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
			server.SetBehavior(behavior)
			p.Tap("Menu", "menu.daily")
			p.MustSee("Leaderboard")
			apptest.Want(p, "requests for the daily challenge", server.Requests(), 0)
			p.Tap("daily.twist")
			p.Wait(time.Second)
			apptest.Want(p, "a leaderboard for the twist", p.Sees("Leaderboard"), offered)
		})
	}
}
