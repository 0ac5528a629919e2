package shell

import (
	"io"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/storage"
)

// hurry presses keys with no frame between them.
func (p *player) hurry(keys ...input.Key) {
	for _, key := range keys {
		p.press(input.NewPress(key, key))
	}
}

func (p *player) drop(name, content string) {
	p.openStream(name, "", io.NopCloser(strings.NewReader(content)))
}

func TestAKeyHardOnARestartSteersTheNewGame(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.hurry("R", "Left")
		p.app.Settle()
		want(p, "direction", p.last("step").Dir, "left")
	})
}

func TestAKeyHardOnAPauseOrAResumeFindsItDone(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.keys("Up", "Space")
		p.hurry("Space", "Left")
		p.until("a second step", func() bool { return len(p.logged("step")) > 1 })
		want(p, "direction", p.last("step").Dir, "left")

		p.hurry("Space", "Space")
		p.app.Settle()
		want(p, "resumes", len(p.logged("resume")), 2)
	})
}

func TestLosingTheFocusHardOnTheFirstKeyStillPauses(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.hurry("Up")
		p.setForeground(false)
		p.app.Pass(10 * time.Second)
		want(p, "steps", len(p.logged("step")), 1)
	})
}

func TestChangingOneOptionDoesNotStoreTheFlags(t *testing.T) {
	asPlayer(t, "--size 12x12 --speed 9", func(p *player) {
		p.tap("Change game", "Apples")
		want(p, "size in this run", p.data.Options().Solo.Size.Width, 12)
		p.relaunch("")
		rules := engine.DefaultRules()
		rules.Apples = 3
		want(p, "rules", p.data.Options().Solo.Rules, rules)
		want(p, "size", p.data.Options().Solo.Size.Width, 20)
	})
}

func TestAStaleChoiceIsNotBlamedOnAnotherFlag(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		ui.Change(p.data, func(o *storage.Options) { o.Solo.Size, o.Solo.Map = engine.Size{Width: 5, Height: 5}, "fortress" })
		p.relaunch("--play --apples 3")
		want(p, "screen", p.last("screen").Name, "setup")
	})
}

func TestTheSeedHoldsAfterContinuing(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.keys("Up", "Escape")
		p.relaunch("--resume --seed 5")
		p.keys("R", "R")
		p.mustSee("Chosen seed")
	})
}

func TestAStrayLetterDoesNotEndAMatch(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		choice := p.data.Options().Versus.Choice
		setup, err := p.catalog.Setup(choice)
		if err != nil {
			t.Fatal(err)
		}
		p.Start(route.VersusGame{Setup: setup, People: 2})
		p.keys("Left") // player 1 heads for the near wall
		p.crash()
		p.keys("Q", "R")
		p.mustSee("Player 2 wins the round")
		p.app.Pass(time.Second)
		p.keys("Q")
		p.mustSee("End the match?")
	})
}

func TestEveryRefusalIsShownInTurn(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.drop("one.txt", "")
		p.drop("two.txt", "")
		p.app.Settle()
		p.mustSee("one.txt")
		p.keys("Return")
		p.mustSee("two.txt")
	})
}

func TestAWarningOutlastsLaterMessages(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.notify(storage.Notice{Text: "The disk is full."})
		p.keys("M", "M")
		p.mustSee("The disk is full.", "Sound on")
		want(p, "the older message shows", p.sees("Sound off"), false)
		p.app.Pass(time.Minute)
		want(p, "the warning shows", p.sees("The disk"), false)
	})
}

func TestLateWorkFindsNoScreenAndDoesNoHarm(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.drop("bad"+storage.ExportExtension, "not an export")
		p.quit()
		p.Back()
		p.Open(route.Help)
		p.app.Settle()
		want(p, "screens", len(p.stack), 0)
	})
}

func TestYesterdaysChallengeKeepsItsDate(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Daily challenge", "Play today’s")
		p.keys("Up", "Left", "Escape")
		time.Sleep(24 * time.Hour)
		p.tap("Continue")
		p.mustSee("Daily · 1 Jan 2000")
		p.keys("R", "R")
		p.mustSee("Daily · 2 Jan 2000", "A new day has begun")
	})
}

func TestSpaceResumesAfterALateSteeringKey(t *testing.T) {
	asPlayer(t, "--play --seed 1", func(p *player) {
		p.keys("Right", "Space", "Down", "Space")
		p.app.Pass(1250 * time.Millisecond)
		want(p, "games begun", len(p.logged("start")), 1)
		want(p, "tick", p.last("step").Tick, 2)
		want(p, "direction", p.last("step").Dir, "right")
	})
}
