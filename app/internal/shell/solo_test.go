package shell_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestOneKeyPlaysAndOneKeyPlaysAgain(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Keys("Return")
		p.Eat(1)
		p.Crash()
		score := p.Last("over").Score
		p.MustSee("You hit the wall", "New best!")
		p.Keys("Return")
		apptest.Want(p, "games begun", len(p.Logged("start")), 2)
		apptest.Want(p, "best", p.Last("start").Best, score)
		p.Relaunch("--play")
		apptest.Want(p, "best after a relaunch", p.Last("start").Best, score)
	})
}

func TestFranticInputAfterADeathDoesNothing(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Keys("Up")
		p.Crash()
		p.Keys("Down", "Space")
		p.Tap("Play again")
		apptest.Want(p, "games begun", len(p.Logged("start")), 1)
		p.App.Pass(500 * time.Millisecond)
		p.Keys("Space")
		apptest.Want(p, "games begun", len(p.Logged("start")), 2)
	})
}

func TestRestartAsksOnlyWhenPointsAreAtStake(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Keys("R")
		apptest.Want(p, "games begun", len(p.Logged("start")), 2)
		p.Eat(1)
		p.Keys("R")
		p.MustSee("Restart?")
		apptest.Want(p, "games begun", len(p.Logged("start")), 2)
		p.Keys("R")
		apptest.Want(p, "cause", p.Last("over").Cause, "quit")
		apptest.Want(p, "best", p.Last("start").Best, 1)
		apptest.Want(p, "saved game", p.Profile.Saved(), nil)
	})
}

func TestLeavingTheWindowPausesAndSaves(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Keys("Left")
		p.SetForeground(false)
		p.App.Pass(10 * time.Second)
		p.SetForeground(true)
		p.App.Pass(time.Second)
		p.MustSee("Paused")
		apptest.Want(p, "steps", len(p.Logged("step")), 1)
		apptest.Want(p, "steps saved", p.Profile.Saved().Steps(), 1)
		apptest.Want(p, "animating", p.App.Animating(), false)
	})
}

func TestARunningGameIsSavedEveryFewSeconds(t *testing.T) {
	apptest.Run(t, "--play --difficulty easy --seed 1", func(p *apptest.Player) {
		p.Keys("Left")
		p.App.Pass(20 * time.Second)
		if lost := time.Duration(p.Last("step").Tick-p.Profile.Saved().Steps()) * 220 * time.Millisecond; lost > 3*time.Second {
			t.Errorf("a kill would lose %v", lost)
		}
	})
}

func TestContinueGivesBackTheSameGame(t *testing.T) {
	apptest.Run(t, "--play --seed 7", func(p *apptest.Player) {
		p.Eat(2)
		left := p.Last("step")
		p.Keys("Escape")
		p.Relaunch("")
		p.Keys("Return")
		p.MustSee("Paused")
		back := p.Last("start")
		apptest.Want(p, "tick", back.Tick, left.Tick)
		apptest.Want(p, "head", back.Head, left.Head)
		apptest.Want(p, "food", back.Food[0], left.Food[0])
	})
}

func TestANewGameAsksBeforeItEndsTheSavedOne(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Keys("Escape")
		saved := p.Profile.Saved().Meta().ID
		p.Tap("Play", "Cancel", "Play", "Start a new game")
		apptest.Want(p, "best, with the saved game's score", p.Last("start").Best, 1)
		p.Keys("Escape")
		apptest.Want(p, "saved game before a first move", p.Profile.Saved().Meta().ID, saved)
		p.Tap("Play", "Start a new game")
		p.Keys("Up")
		apptest.Want(p, "games given up", p.Profile.Stats().Causes[engine.Quit], 1)
	})
}

func TestGamesThatAreNotRankedSaySoAndCountForNothing(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		p.Eat(1)
		p.Crash()
		p.MustSee("Chosen seed: not ranked")
		p.App.Pass(time.Second)
		p.Tap("Replay", "More", "Race its ghost")
		p.Eat(1)
		p.Crash()
		p.MustSee("Ghost race: not ranked", "GHOST")
		apptest.Want(p, "games counted", p.Profile.Stats().Games, 0)
	})
}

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

func TestFlagsChangeNoSavedOption(t *testing.T) {
	apptest.Run(t, "--size 12x12 --name Ada", func(p *apptest.Player) {
		p.MustSee("12×12")
		p.Keys("M")
		apptest.Want(p, "volume", p.Speaker.Volume, 0)
		p.Relaunch("")
		p.MustSee("20×20")
		apptest.Want(p, "name", p.Profile.Options().Name, "")
		apptest.Want(p, "muted", p.Profile.Options().Muted, true)
	})
}
