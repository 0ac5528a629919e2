package shell

import (
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestOneKeyPlaysAndOneKeyPlaysAgain(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.keys("Return")
		p.eat(1)
		p.crash()
		score := p.last("over").Score
		p.mustSee("You hit the wall", "New best!")
		p.keys("Return")
		want(p, "games begun", len(p.logged("start")), 2)
		want(p, "best", p.last("start").Best, score)
		p.relaunch("--play")
		want(p, "best after a relaunch", p.last("start").Best, score)
	})
}

func TestFranticInputAfterADeathDoesNothing(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.keys("Up")
		p.crash()
		p.keys("Down", "Space")
		p.tap("Play again")
		want(p, "games begun", len(p.logged("start")), 1)
		p.app.Pass(500 * time.Millisecond)
		p.keys("Space")
		want(p, "games begun", len(p.logged("start")), 2)
	})
}

func TestRestartAsksOnlyWhenPointsAreAtStake(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.keys("R")
		want(p, "games begun", len(p.logged("start")), 2)
		p.eat(1)
		p.keys("R")
		p.mustSee("Restart?")
		want(p, "games begun", len(p.logged("start")), 2)
		p.keys("R")
		want(p, "cause", p.last("over").Cause, "quit")
		want(p, "best", p.last("start").Best, 1)
		want(p, "saved game", p.data.Saved(), nil)
	})
}

func TestLeavingTheWindowPausesAndSaves(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.keys("Left")
		p.setForeground(false)
		p.app.Pass(10 * time.Second)
		p.setForeground(true)
		p.app.Pass(time.Second)
		p.mustSee("Paused")
		want(p, "steps", len(p.logged("step")), 1)
		want(p, "steps saved", p.data.Saved().Steps(), 1)
		want(p, "animating", p.app.Animating(), false)
	})
}

func TestARunningGameIsSavedEveryFewSeconds(t *testing.T) {
	asPlayer(t, "--play --difficulty easy --seed 1", func(p *player) {
		p.keys("Left")
		p.app.Pass(20 * time.Second)
		if lost := time.Duration(p.last("step").Tick-p.data.Saved().Steps()) * 220 * time.Millisecond; lost > 3*time.Second {
			t.Errorf("a kill would lose %v", lost)
		}
	})
}

func TestContinueGivesBackTheSameGame(t *testing.T) {
	asPlayer(t, "--play --seed 7", func(p *player) {
		p.eat(2)
		left := p.last("step")
		p.keys("Escape")
		p.relaunch("")
		p.keys("Return")
		p.mustSee("Paused")
		back := p.last("start")
		want(p, "tick", back.Tick, left.Tick)
		want(p, "head", back.Head, left.Head)
		want(p, "food", back.Food[0], left.Food[0])
	})
}

func TestANewGameAsksBeforeItEndsTheSavedOne(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.eat(1)
		p.keys("Escape")
		saved := p.data.Saved().Meta().ID
		p.tap("Play", "Cancel", "Play", "Start a new game")
		want(p, "best, with the saved game's score", p.last("start").Best, 1)
		p.keys("Escape")
		want(p, "saved game before a first move", p.data.Saved().Meta().ID, saved)
		p.tap("Play", "Start a new game")
		p.keys("Up")
		want(p, "games given up", p.data.Stats().Causes[engine.Quit], 1)
	})
}

func TestGamesThatAreNotRankedSaySoAndCountForNothing(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.eat(1)
		p.crash()
		p.mustSee("Chosen seed: not ranked")
		p.app.Pass(time.Second)
		p.tap("Replay", "More", "Race its ghost")
		p.eat(1)
		p.crash()
		p.mustSee("Ghost race: not ranked", "GHOST")
		want(p, "games counted", p.data.Stats().Games, 0)
	})
}

func TestANameIsTypedAfterTheScoreIsStored(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.eat(1)
		p.crash()
		p.app.Pass(time.Second)
		p.tap("Player 1")
		field := kittest.Find[*kit.Field](p.root)[0].Object
		field.SetText("twenty-one characters")
		p.tap("OK")
		p.mustSee("the most is 20")
		field.SetText("")
		test.Type(field, "Мир <b>q")
		p.tap("OK")
		p.relaunch("")
		p.tap("Scores")
		p.mustSee("Мир <b>q")
		want(p, "remembered name", p.data.Options().Name, "Мир <b>q")
	})
}

func TestFlagsChangeNoSavedOption(t *testing.T) {
	asPlayer(t, "--size 12x12 --name Ada", func(p *player) {
		p.mustSee("12×12")
		p.keys("M")
		want(p, "volume", p.volume, 0)
		p.relaunch("")
		p.mustSee("20×20")
		want(p, "name", p.data.Options().Name, "")
		want(p, "muted", p.data.Options().Muted, true)
	})
}

func TestSetupOffersTheSmallestSizeThatFits(t *testing.T) {
	asPlayer(t, "--size 6x6", func(p *player) {
		p.tap("Change game", "Map")
		p.mustSee("No room")
		p.tap("Use 12×12, which fits", "Play")
		want(p, "width", p.last("start").Width, 12)
	})
}

func TestTheRainFallsOnlyWhenSeen(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		want(p, "raining", p.app.Animating(), true)
		p.setForeground(false)
		want(p, "raining behind another window", p.app.Animating(), false)
		p.setForeground(true)
		p.tap("Settings")
		want(p, "raining under another screen", p.app.Animating(), false)
		p.tap("Reduce motion", "Back")
		want(p, "raining with reduced motion", p.app.Animating(), false)
	})
}
