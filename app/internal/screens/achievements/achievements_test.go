package achievements_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
)

func TestProgressShowsAndOutlastsClearing(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 7)
		p.Tap("menu.records", "achievements.title")
		p.MustSee("0 of 24", "7 of 10 First course Eat 10 apples in one game. Body: Chevrons")
		p.AddGame(engine.Rush, 10)
		p.MustSee("Achievement: First course · New in Looks: Chevrons")
		p.Profile.ClearScores()
		p.Relaunch("")
		p.Tap("menu.records", "achievements.title")
		p.MustSee("1 of 24", "10 of 25 Rush hour", "1 of 3 Three courses")
		apptest.Want(p, "the notice again", p.Sees("Achievement:"), false)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the achievements")
		}
		p.Resize(1000, 800)
		p.Screenshot("achievements")
		p.CheckStill()
		p.Keys("Left", "Left", "Down", "Return")
		apptest.Want(p, "screen", p.Last("screen").Name, "looks")
	})
}

func TestANoticeWaitsUntilTheGameStandsStill(t *testing.T) {
	apptest.Run(t, "--play --walls wrap", func(p *apptest.Player) {
		p.Keys("Up")
		p.AddGame(engine.Classic, 10)
		apptest.Want(p, "flushing", p.Profile.Flush(), nil)
		p.App.Pass(time.Second)
		apptest.Want(p, "a notice during play", p.Sees("Achievement"), false)
		p.Keys("Space")
		p.MustSee("Achievement: First course")
	})
}

func TestALookIsLockedUntilItIsEarned(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddGame(engine.Classic, 4)
		p.Tap("menu.looks", "look.body-chevrons")
		p.MustSee("Body: Chevrons", "Eat 10 apples in one game.", "4 of 10")
		p.Tap("OK", "look.head-cat")
		p.MustSee("Earn 10 stars in the journey.")
		p.Tap("OK")
		apptest.Want(p, "options", string(p.Profile.Options().Body)+string(p.Profile.Options().Head), "")
		p.Resize(400, 1100)
		p.Screenshot("locked")

		p.AddGame(engine.Classic, 10)
		run, _ := p.Profile.LoadReplay(p.Profile.Recent()[0].ID)
		for level := range 4 {
			p.Profile.FinishLevel(level+1, 3, run)
		}
		p.Keys("Escape")
		p.MustSee("New in Looks: Cat")
		p.Wait(time.Minute)
		p.Tap("menu.looks", "look.body-chevrons", "look.head-cat")
		apptest.Want(p, "options", string(p.Profile.Options().Body)+" "+string(p.Profile.Options().Head), "chevrons cat")
	})
}
