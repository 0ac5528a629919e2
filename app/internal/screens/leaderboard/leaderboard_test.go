package leaderboard_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

func TestTheLeaderboardPagesFindsThePlayerAndPlaysAnEntry(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		score := p.Last("over").Score
		p.Host.Open(route.Leaderboard{})
		p.Await("1 of 3")
		apptest.Want(p, "an own rank before agreeing", p.Sees("You are"), false)
		p.Keys("Down", "Right")
		p.MustSee("2 of 3", "P11", "P20")
		p.Keys("Escape")

		p.SubmitAs("Ann")
		p.Host.Open(route.Leaderboard{})
		p.Await("You are #23 of 25")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("leaderboard")
		}
		p.Resize(390, 844)
		p.Screenshot("leaderboard")
		p.Tap("You are #23 of 25", "23.  Ann")
		p.Crash()
		apptest.Want(p, "the replay's score", p.Last("over").Score, score)

		server.SetBehavior(apptest.Down)
		p.Host.Home()
		p.Host.Open(route.Daily)
		p.Tap("Leaderboard")
		p.MustSee("Daily", "Cannot reach snake.test.")
		server.SetBehavior(apptest.Working)
		p.Tap("Try again")
		p.MustSee("P1")
	})
}

func TestALeaderboardThatDidNotAnswerIsNeverCalledEmpty(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		p.SubmitAs("Ann")
		server.SetBehavior(apptest.Down)
		p.Host.Open(route.Leaderboard{})
		p.Await("No answer")
		ui.Change(p.Profile, func(o *storage.Options) { o.Leaderboard = "" }) // which asks again
		p.MustSee("Loading…")
	})
}

// onLeaderboard has a ranked player look at the first page.
func onLeaderboard(t *testing.T, body func(*apptest.Player, *apptest.Leaderboard)) {
	t.Helper()
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		p.SubmitAs("Ann")
		p.Await("Ranked #23")
		p.Host.Open(route.Leaderboard{})
		p.Await("P10")
		body(p, server)
	})
}

func TestASlowPageShowsThatItIsLoadingAndCanBeCancelled(t *testing.T) {
	onLeaderboard(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		server.SetBehavior(apptest.Slow)
		p.Tap("You are #23 of 25")
		p.App.Pass(400 * time.Millisecond)
		p.MustSee("Loading…", "3 of 3")
		p.Screenshot("leaderboard-loading")
		apptest.Want(p, "the first page under the third's number", p.Sees("P10"), false)

		p.Tap("Cancel")
		p.App.Pass(2 * apptest.SlowAnswer)
		p.MustSee("Stopped loading")
		p.Tap("Try again")
		p.MustSee("Loading…")
		p.Await("P25")
	})
}

func TestASlowReplayOpensOnlyForAPlayerWhoWaits(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*apptest.Player)
		screen    string
	}{
		"waiting":        {func(*apptest.Player) {}, "play"},
		"Cancel":         {func(p *apptest.Player) { p.Tap("Cancel") }, "leaderboard"},
		"Esc":            {func(p *apptest.Player) { p.Keys("Escape") }, "leaderboard"},
		"another screen": {func(p *apptest.Player) { p.Host.Open(route.Help) }, "help"},
	} {
		t.Run(name, func(t *testing.T) {
			onLeaderboard(t, func(p *apptest.Player, server *apptest.Leaderboard) {
				server.SetBehavior(apptest.Slow)
				p.Tap("1.  P1")
				p.App.Pass(400 * time.Millisecond)
				p.MustSee("Fetching the replay")
				c.meanwhile(p)
				p.App.Pass(2 * apptest.SlowAnswer)
				apptest.Want(p, "the screen", p.Last("screen").Name, c.screen)
			})
		})
	}
}

func TestTheDailyTableFollowsMidnight(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, _ *apptest.Leaderboard) {
		today := ui.DateOf(time.Now())
		p.Host.Home()
		p.Host.Open(route.Leaderboard{Category: leaderboard.Daily(today)})
		p.Await("P10")
		p.Keys("Down", "Right", "Up")
		p.MustSee(describe.Daily(daily.Challenge{Date: today}).String(), "2 of 3")
		time.Sleep(24 * time.Hour)
		p.App.Settle()
		p.MustSee(describe.Daily(daily.Challenge{Date: today.AddDays(1)}).String(), "1 of 3")
		p.Keys("Right")
		p.MustSee(describe.Daily(daily.Challenge{Date: today}).String())
	})
}

func TestALaterNameIsSentWhenThePlayerAsks(t *testing.T) {
	onLeaderboard(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		apptest.Want(p, "an offer to rename", p.Sees("Use your new name"), false)
		ui.Change(p.Profile, func(o *storage.Options) { o.Name = "Anna" })
		p.App.Pass(time.Minute)
		apptest.Want(p, "the name before asking", server.Name(), "Ann")
		p.Tap("Use your new name")
		p.Await("You are now listed as “Anna”.")
		apptest.Want(p, "the name", server.Name(), "Anna")
		apptest.Want(p, "a further offer", p.Sees("Use your new name"), false)
	})
}

func TestClearingTheServerEndsTheAgreement(t *testing.T) {
	onLeaderboard(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		server.SetBehavior(apptest.Down)
		p.Keys("Right")
		p.Tap("Change server")
		p.Type("")
		p.MustSee("No server is chosen")
		apptest.Want(p, "the agreement", p.Profile.Options().Leaderboard, "")
	})
}

func TestOwnRowComesIntoSightAndAReplayNamesItsPlayer(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, _ *apptest.Leaderboard) {
		wantOwnRowInSight := func() {
			t.Helper()
			p.Await("23.  Ann")
			for _, item := range kittest.Find[kit.Item](p.Root()) {
				if box := item.Box; item.Object.Label().String() == "23.  Ann" && box.Y+box.H > 320 {
					t.Errorf("the own row lies at %+v", box)
				}
			}
		}
		p.Resize(568, 320)
		p.SubmitAs("Ann")
		p.Await("Ranked #23")
		p.Tap("Ranked #23")
		wantOwnRowInSight()
		p.Screenshot("leaderboard-own")
		p.Keys("Escape")
		p.Host.Open(route.Leaderboard{})
		p.Await("You are #23 of 25")
		p.MustSee("0:00.0")
		p.Tap("You are #23 of 25")
		wantOwnRowInSight()
		p.Tap("22.  P22")
		p.Await("P22 · Classic")
		p.Screenshot("leaderboard-replay")
	})
}
