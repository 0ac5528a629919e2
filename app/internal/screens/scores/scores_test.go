package scores_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/screens/scores"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/onlinetest"
	"github.com/snake/snake/storage"
)

func TestTablesAndRecentGamesGoRound(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Rush, 1)
		p.AddGame(engine.Classic, 2)
		p.AddGame(engine.Classic, 5)
		p.Tap("menu.records")
		p.MustSee("Classic · 20×20", "1.  Player 1 5", "2.  Player 1 2")
		p.CheckStill()
		p.Keys("Down", "Right")
		p.MustSee("Rush · 20×20", "1.  Player 1 1000")
		p.Keys("Right")
		p.MustSee("Recent games")
		p.Keys("Right", "Down", "Return")
		apptest.Want(p, "screen", p.Last("screen").Name, "play")
	})
}

func TestTheChosenTableStaysWhenAnotherComesFirst(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Rush, 1)
		p.AddGame(engine.Classic, 2)
		p.Tap("menu.records")
		p.Keys("Down", "Right")
		p.AddGame(engine.Arcade, 1)
		p.Wait(time.Hour)
		p.MustSee("Rush · 20×20")
	})
}

func TestClearScoresCannotConfirmItself(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 2)
		p.Tap("menu.records")
		// Somewhere in this range, the question's own Clear scores opens under the finger.
		for height := float32(568); height <= 900; height += 20 {
			p.Resize(390, height)
			p.App.Pass(time.Second)
			at := p.PlaceOf("scores.clear")
			p.TapAt(at)
			p.App.Pass(150 * time.Millisecond)
			p.TapAt(at)
			p.MustSee("Clear all scores?")
			p.Keys("Escape")
		}
		p.Keys("Return", "Return")
		apptest.Want(p, "games after Enter twice", len(p.Profile.Recent()), 1)

		p.Tap("scores.clear", "scores.clear")
		p.MustSee("No scores yet")
		apptest.Want(p, "Clear scores", p.Sees("Clear scores"), false)
	})
}

func TestARebuildShowsProgressAndClaimsNothing(t *testing.T) {
	for _, games := range []int{0, 1} {
		apptest.Run(t, "", func(p *apptest.Player) {
			for range games {
				p.AddGame(engine.Classic, 2)
			}
			p.ShowAlone(scores.New(p.Host, apptest.RebuildingStore{Profile: p.Profile}))
			p.MustSee("Restoring your scores")
			for _, claim := range []string{"No scores", "Player 1", "Clear scores"} {
				apptest.Want(p, claim, p.Sees(claim), false)
			}
		})
	}
}

func TestAScoreThatIsNotStoredSaysSo(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 2)
		p.Tap("menu.records")
		p.CheckOffersExport(func(host ui.Host, store apptest.FullStore) ui.Screen { return scores.New(host, store) })
		p.MustSee("not stored")
	})
}

func TestTheLeaderboardNeedsAServer(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.records")
		apptest.Want(p, "leaderboard", p.Sees("Leaderboard"), false)
		ui.Change(p.Profile, func(o *storage.Options) { o.Server = "https://snake.example" })
		p.MustSee("Leaderboard")
	})
}

func TestTheBestScoreCanBeSubmittedLater(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		p.AddGame(engine.Classic, 4)
		p.AddGame(engine.Classic, 2)
		p.Relaunch("--server " + onlinetest.URL)
		p.Host.Open(route.Scores)
		p.Screenshot("scores-submit")
		p.SubmitAs("Ann")
		p.Await("Your score of 4 is in")
		p.MustSee("Ranked #23", "1.  Ann")
		apptest.Want(p, "the name sent", server.Name(), "Ann")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("scores")
		}
		p.Relaunch("")
		p.Host.Open(route.Scores)
		apptest.Want(p, "Submit without a server", p.Sees("Submit"), false)
	})
}
