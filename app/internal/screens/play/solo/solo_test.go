package solo_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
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
		for y := float32(0); y < 720; y += 20 {
			p.TapAt(fyne.NewPos(320, y))
		}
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

func TestTheSeedHoldsAfterContinuing(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Keys("Up", "Escape")
		p.Relaunch("--resume --seed 5")
		p.Keys("R", "R")
		p.MustSee("Chosen seed")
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

func TestStartingBackwardsGetsAHint(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Keys("Down")
		p.MustSee("cannot go backwards")
		apptest.Want(p, "steps", len(p.Logged("step")), 0)
		p.Keys("Left")
		apptest.Want(p, "the hint in play", p.Sees("backwards"), false)
	})
}

func TestNoDoubleTapOrDoubleEnterConfirmsARestart(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		for _, size := range apptest.WindowSizes[:4] {
			p.Resize(size.Width, size.Height)
			p.Keys("Space")
			p.App.Pass(time.Second)
			at := p.PlaceOf("Restart")
			p.TapAt(at)
			p.App.Pass(150 * time.Millisecond)
			p.TapAt(at)
			p.MustSee("Restart?")
			p.Keys("Return")
		}
		apptest.Want(p, "games begun", len(p.Logged("start")), 1)
	})
}

func TestTheCardComesHalfASecondAfterACrash(t *testing.T) {
	for _, reduceMotion := range []bool{false, true} {
		apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
			ui.Change(p.Profile, func(o *storage.Options) { o.ReduceMotion = reduceMotion })
			top := func(after time.Duration) float32 {
				p.App.Pass(after)
				return kittest.Find[*kit.Panel](p.Root())[0].Box.Y
			}
			p.Keys("Up")
			p.Crash()
			early, arriving, settled := top(400*time.Millisecond), top(150*time.Millisecond), top(time.Second)
			apptest.Want(p, "in view at first", early < p.Window.Canvas().Size().Height, false)
			apptest.Want(p, "slides", arriving > settled, !reduceMotion)
			p.App.Pass(5 * time.Second)
			apptest.Want(p, "animating", p.App.Animating(), false)
		})
	}
}

func TestTheSnakeIdlesForTenSecondsAndOnlyInFront(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		animates := func(what string, after time.Duration, want bool) {
			p.App.Pass(after)
			apptest.Want(p, "animating "+what, p.App.Animating(), want)
		}
		animates("at first", 9*time.Second, true)
		animates("later", 2*time.Second, false)
		p.Keys("Down")
		animates("after a key", time.Second, true)
		p.SetForeground(false)
		animates("behind another window", time.Second, false)
	})
}

func TestMusicBuildsWhileTheSnakeMoves(t *testing.T) {
	apptest.Run(t, "--play --seed 1", func(p *apptest.Player) {
		apptest.Want(p, "music before the first move", p.Speaker.Music.Playing, false)
		p.Eat(2)
		apptest.Want(p, "the music", p.Speaker.Music, sounds.Music{Playing: true, Intensity: 0.05})
		p.Keys("Space")
		apptest.Want(p, "music in a pause", p.Speaker.Music.Playing, false)
	})
}

func TestTheSpeedShowsOnlyWhereItChanges(t *testing.T) {
	for mode, want := range map[string]bool{"classic": false, "arcade": true, "rush": true} {
		apptest.Run(t, "--play --mode "+mode, func(p *apptest.Player) {
			p.MustSee("TIME")
			apptest.Want(p, "the speed in "+mode, p.Sees("SPEED"), want)
		})
	}
}
