package submit_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/online/onlinetest"
)

func TestOnlyARankedScoreCanBeSubmitted(t *testing.T) {
	apptest.Run(t, "--play --seed 1 --server "+onlinetest.URL, func(p *apptest.Player) {
		p.Score()
		apptest.Want(p, "a seeded game's button", p.Sees("Submit"), false)
		p.Relaunch("--play --size 5x5 --server " + onlinetest.URL)
		for p.Keys("Up"); ; p.Keys("R", "Up") {
			if p.Crash(); p.Last("over").Score == 0 {
				break
			}
		}
		apptest.Want(p, "a scoreless game's button", p.Sees("Submit"), false)
	})
}

func TestNothingIsSentBeforeThePlayerAgrees(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		p.Tap("Submit score")
		p.Type("Ann")
		p.MustSee("snake.test gets this game’s replay, the name “Ann”")
		p.Tap("Do not send")
		p.App.Pass(time.Minute)
		apptest.Want(p, "requests", server.Requests(), 0)
		apptest.Want(p, "queued games", len(p.Profile.Pending()), 0)

		p.Tap("Submit score", "Agree and send")
		p.Await("Ranked #23")
		apptest.Want(p, "the name", server.Name(), "Ann")

		p.Tap("Play again")
		p.Score()
		p.Tap("Submit score")
		p.Await("Ranked #23")

		p.Relaunch("--play --server http://other.test")
		p.Score()
		p.Tap("Submit score")
		p.MustSee("other.test gets")
		apptest.Want(p, "requests", server.Requests(), 2)
	})
}

func TestAQueuedScoreOutlastsARestartButNotTheAgreement(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		server.SetBehavior(apptest.Down)
		p.SubmitAs("Ann")
		p.Tap("Queued")
		p.MustSee("Cannot reach snake.test.")

		p.Relaunch("")
		tries := server.Requests()
		p.App.Pass(time.Second)
		apptest.Want(p, "tries during the first frames", server.Requests(), tries)
		p.Until("another try", func() bool { return server.Requests() > tries })

		p.Host.Open(route.Leaderboard{})
		p.MustSee("1 score queued")
		p.Tap("Stop sending scores")
		tries = server.Requests()
		p.App.Pass(time.Minute)
		apptest.Want(p, "tries without agreement", server.Requests(), tries)
	})
}

func TestARefusedScoreSaysWhy(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		server.SetBehavior(apptest.Refusing)
		p.SubmitAs("Ann")
		p.Tap("Refused")
		p.MustSee("Another player has already entered this same game.")
		apptest.Want(p, "queued games", len(p.Profile.Pending()), 0)
	})
}

func TestARenameFollowsOnlyAGameThatWasSubmitted(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		game := p.Profile.Recent()[0].ID
		p.Profile.Sender().Rename(game, "Bo")
		p.App.Pass(time.Minute)
		apptest.Want(p, "requests for a game that was not submitted", server.Requests(), 0)
		apptest.Want(p, "queued games", len(p.Profile.Pending()), 0)

		p.SubmitAs("Ann")
		p.Await("Ranked #23")
		server.SetBehavior(apptest.Down)
		p.Profile.Sender().Rename(game, "Anna")
		p.Relaunch("")
		server.SetBehavior(apptest.Working)
		p.Until("the new name", func() bool { return server.Name() == "Anna" })
	})
}
