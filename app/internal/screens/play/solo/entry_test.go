package solo_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestANameIsTypedAfterTheScoreIsStored(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Crash()
		p.App.Pass(time.Second)
		p.Tap("Player 1")
		field := kittest.Find[*kit.Field](p.Root())[0].Object
		field.SetText("twenty-one characters")
		p.Tap("OK")
		p.MustSee("the most is 20")
		field.SetText("")
		test.Type(field, "Мир <b>q")
		p.Tap("OK")
		p.Relaunch("")
		p.Tap("menu.records")
		p.MustSee("Мир <b>q")
		apptest.Want(p, "remembered name", p.Profile.Options().Name, "Мир <b>q")
	})
}

func TestOneNameGoesOnTheScoreHereAndOnTheLeaderboard(t *testing.T) {
	apptest.RunScorer(t, func(p *apptest.Player, server *apptest.Leaderboard) {
		p.SubmitAs("Ann")
		p.Await("Ranked #23")
		apptest.Want(p, "the name here", p.Profile.Recent()[0].Name, "Ann")
		p.Tap("play.name")
		p.Type("Anna")
		p.Until("the new name", func() bool { return server.Name() == "Anna" })
		apptest.Want(p, "the new name here", p.Profile.Recent()[0].Name, "Anna")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("a submitted result")
		}
	})
}

func TestSubmitIsNotOfferedWithoutAServer(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Score()
		apptest.Want(p, "Submit score", p.Sees("Submit"), false)
	})
}
