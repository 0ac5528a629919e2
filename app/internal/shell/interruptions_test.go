package shell_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

func TestAKeyHardOnARestartSteersTheNewGame(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Hurry("R", "Left")
		p.App.Settle()
		apptest.Want(p, "direction", p.Last("step").Dir, "left")
	})
}

func TestAKeyHardOnAPauseOrAResumeFindsItDone(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Keys("Up", "Space")
		p.Hurry("Space", "Left")
		p.Until("a second step", func() bool { return len(p.Logged("step")) > 1 })
		apptest.Want(p, "direction", p.Last("step").Dir, "left")

		p.Hurry("Space", "Space")
		p.App.Settle()
		apptest.Want(p, "resumes", len(p.Logged("resume")), 2)
	})
}

func TestLosingTheFocusHardOnTheFirstKeyStillPauses(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Hurry("Up")
		p.SetForeground(false)
		p.App.Pass(10 * time.Second)
		apptest.Want(p, "steps", len(p.Logged("step")), 1)
	})
}

func TestChangingOneOptionDoesNotStoreTheFlags(t *testing.T) {
	apptest.Run(t, "--size 12x12 --speed 9", func(p *apptest.Player) {
		p.Tap("Change game", "Custom", "Apples")
		apptest.Want(p, "size in this run", p.Profile.Options().Solo.Size.Width, 12)
		p.Relaunch("")
		rules := engine.DefaultRules()
		rules.Apples = 3
		apptest.Want(p, "rules", p.Profile.Options().Solo.Rules, rules)
		apptest.Want(p, "size", p.Profile.Options().Solo.Size.Width, 20)
	})
}

func TestAStaleChoiceIsNotBlamedOnAnotherFlag(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) { o.Solo.Size, o.Solo.Map = engine.Size{Width: 5, Height: 5}, "fortress" })
		p.Relaunch("--play --apples 3")
		apptest.Want(p, "screen", p.Last("screen").Name, "setup")
	})
}

func TestTheSeedHoldsAfterContinuing(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Keys("Up", "Escape")
		p.Relaunch("--resume --seed 5")
		p.Keys("R", "R")
		p.MustSee("Chosen seed")
	})
}

func TestAStrayLetterDoesNotEndAMatch(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		choice := p.Profile.Options().Versus.Choice
		setup, err := p.Catalog.Setup(choice)
		if err != nil {
			t.Fatal(err)
		}
		p.Host.Start(route.VersusGame{Setup: setup, People: 2})
		p.Keys("Left") // player 1 heads for the near wall
		p.Crash()
		p.Keys("Q", "R")
		p.MustSee("Player 2 wins the round")
		p.App.Pass(time.Second)
		p.Keys("Q")
		p.MustSee("End the match?")
	})
}

func TestEveryRefusalIsShownInTurn(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Drop("one.txt", "")
		p.Drop("two.txt", "")
		p.App.Settle()
		p.MustSee("one.txt")
		p.Keys("Return")
		p.MustSee("two.txt")
	})
}

func TestAWarningOutlastsLaterMessages(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Host.Warn(msg.ErrorDiskFull())
		p.Keys("M", "M")
		p.MustSee("The disk is full.", "Sound on")
		apptest.Want(p, "the older message shows", p.Sees("Sound off"), false)
		p.App.Pass(time.Minute)
		apptest.Want(p, "the warning shows", p.Sees("The disk"), false)
	})
}

func TestLateWorkFindsNoScreenAndDoesNoHarm(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Files.OpenStream("bad"+storage.ExportExtension, strings.NewReader("not an export"))
		p.Quit()
		p.Host.Back()
		p.Host.Open(route.Help)
		p.App.Settle()
		apptest.Want(p, "screens shown", len(p.Logged("screen")), 1)
		apptest.Want(p, "dialogs shown", len(p.Logged("dialog")), 0)
	})
}

func TestYesterdaysChallengeKeepsItsDate(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.daily", "Play today’s")
		p.Keys("Up", "Left", "Escape")
		time.Sleep(24 * time.Hour)
		p.Tap("Continue")
		p.MustSee("Daily · 1 Jan 2000")
		p.Keys("R", "R")
		p.MustSee("Daily · 2 Jan 2000", "A new day has begun")
	})
}

func TestSpaceResumesAfterALateSteeringKey(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Keys("Right", "Space", "Down", "Space")
		p.App.Pass(1250 * time.Millisecond)
		apptest.Want(p, "games begun", len(p.Logged("start")), 1)
		apptest.Want(p, "tick", p.Last("step").Tick, 2)
		apptest.Want(p, "direction", p.Last("step").Dir, "right")
	})
}
