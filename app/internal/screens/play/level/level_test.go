package level_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/sounds"
	"github.com/snake/snake/storage"
)

// corridor is finished, with its golden star, by going straight on for six steps.
const corridor = `snakemap 2
name = Corridor
goal = collect
par = 5

............
............
...>.@*@.o..
............
............
`

func playCorridor(t *testing.T, body func(*apptest.Player)) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "corridor.snakemap")
	if err := os.WriteFile(file, []byte(corridor), 0o600); err != nil {
		t.Fatal(err)
	}
	apptest.Run(t, "--play --map "+file, body)
}

func starsHeard(p *apptest.Player) string {
	var names []string
	for _, sound := range p.Logged("sound") {
		if strings.HasSuffix(sound.Name, "-star") {
			names = append(names, sound.Name)
		}
	}
	return strings.Join(names, " ")
}

func firstHeading(level int) engine.Direction {
	return journey.Levels()[level-1].Setup().Map.Starts[0].Heading
}

func levelOnBoard(p *apptest.Player) string { return string(p.Last("start").Level) }

func TestAnOwnLevelShowsItsStarsAndEarnsNothing(t *testing.T) {
	playCorridor(t, func(p *apptest.Player) {
		p.MustSee("Eat every apple, then reach the burrow", "0/2", "0/5")
		p.Keys("Right")
		p.Await("Reach the burrow")
		p.MustSee("2/2", "4/5")
		p.Crash()
		over := p.Last("over")
		apptest.Want(p, "the end", fmt.Sprint(over.Cause, " ", over.Stars), "goal 2")
		p.App.Pass(time.Second)
		apptest.Want(p, "the stars are arriving", p.App.Animating(), true)
		p.Wait(10 * time.Second)
		apptest.Want(p, "the stars heard", starsHeard(p), "first-star second-star")
		p.MustSee("Corridor", "Take the golden star", "In 5 steps or fewer")
		p.CheckStill()
		apptest.Want(p, "results in the journey", len(p.Profile.Levels()), 0)
		apptest.Want(p, "games that count", p.Profile.Stats().Games, 0)

		p.Tap("Replay")
		p.Await("2/2")
		p.Keys("Escape", "R")
		p.MustSee("0/2")
	})
}

func TestUnderReduceMotionTheStarsAreOnlyHeard(t *testing.T) {
	playCorridor(t, func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) { o.ReduceMotion = true })
		p.Keys("Right")
		p.Crash()
		p.App.Pass(time.Second)
		apptest.Want(p, "animating", p.App.Animating(), false)
		p.App.Pass(time.Second)
		apptest.Want(p, "the stars heard", starsHeard(p), "first-star second-star")
	})
}

func TestLosingTheFocusPausesAndLeavingGivesUp(t *testing.T) {
	playCorridor(t, func(p *apptest.Player) {
		p.Keys("Right")
		p.SetForeground(false)
		p.Wait(time.Minute)
		p.MustSee("Paused")
		p.SetForeground(true)
		p.Keys("Escape")
		apptest.Want(p, "the end", p.Last("over").Cause, "quit")
		apptest.Want(p, "a saved game", p.Profile.Saved() != nil, false)
	})
}

func TestFinishingOpensTheNextLevelForGood(t *testing.T) {
	apptest.Run(t, "--level 1", func(p *apptest.Player) {
		p.MustSee("Arrows or WASD to start")
		p.Solve(1, false)
		p.Keys("Return")
		apptest.Want(p, "the stars logged", p.Last("over").Stars, 3)
		apptest.Want(p, "the next level", levelOnBoard(p), "2")
		p.Wait(time.Minute)
		apptest.Want(p, "stars heard after moving on", starsHeard(p), "")

		p.Relaunch("--level 1")
		apptest.Want(p, "the stars kept", p.Profile.JourneyStars(), 3)
		p.Keys("P")
		p.Tap("Your best")
		p.Keys("Escape")
		p.Tap("Journey")
		p.MustSee("Level 2 · ")
	})
}

func TestADuelOpensTheNextWorldWithItsMusicAndTwist(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddLevels(slices.Repeat([]int{1}, 7)...)
		p.Relaunch("--level 8")
		p.MustSee("RIVAL")
		p.Solve(8, false)
		p.App.Pass(time.Second)
		p.MustSee("A new world is open: Quarry")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the end of a level")
		}
		p.Keys("Return")
		p.MustSee("A new twist")
		p.Handle(input.Command{Direction: firstHeading(9)})
		p.App.Settle()
		apptest.Want(p, "the music", p.Speaker.Music.Piece, sounds.QuarryPiece)
	})
}

func TestAStuckPlayerCanSlowDownWatchOrSkip(t *testing.T) {
	apptest.Run(t, "--level 1", func(p *apptest.Player) {
		p.Keys("P")
		p.Tap("Stuck?")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the ways out")
		}
		p.Resize(640, 720)
		p.Tap("Watch the solution")
		apptest.Want(p, "the level watched", levelOnBoard(p), "1")
		p.Keys("Escape")
		p.Tap("Slow it down")
		p.Solve(1, true)
		p.Wait(time.Second)
		p.MustSee("Slowed down: one star at most")
		apptest.Want(p, "the stars kept", p.Profile.JourneyStars(), 1)

		p.Keys("Return")
		p.Handle(input.Command{Direction: firstHeading(2)})
		p.Crash()
		p.App.Pass(time.Second)
		p.MustSee("You hit the wall")
		p.Tap("Stuck?")
		p.Keys("Escape")
		p.Tap("Stuck?", "Skip this level")
		apptest.Want(p, "the level after a skip", levelOnBoard(p), "3")
		apptest.Want(p, "the skipped level's result", fmt.Sprint(p.Profile.Levels()[2], len(p.Profile.Levels())), "{0 0} 2")
	})
}

func TestALockedLevelIsPractice(t *testing.T) {
	apptest.Run(t, "--level 2", func(p *apptest.Player) {
		p.Solve(2, false)
		p.Wait(time.Second)
		p.MustSee("Next level", "Practice: no stars are kept")
		p.Keys("R", "P")
		p.Tap("Stuck?")
		apptest.Want(p, "a way to skip", p.Sees("Skip"), false)
		apptest.Want(p, "results", len(p.Profile.Levels()), 0)
	})
}

func TestTheLastLevelLeadsToTheEnding(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddLevels(slices.Repeat([]int{3}, journey.LevelCount-1)...)
		p.Relaunch(fmt.Sprint("--level ", journey.LevelCount))
		p.Solve(journey.LevelCount, false)
		p.Keys("Return")
		p.MustSee("The journey is yours!", "every star")
	})
}

func TestStarsThatCannotBeWrittenAreNotCalledSaved(t *testing.T) {
	apptest.Run(t, "--level 1", func(p *apptest.Player) {
		obstacle := filepath.Join(p.Folder, "data", "journey")
		if err := errors.Join(os.MkdirAll(filepath.Dir(obstacle), 0o700), os.WriteFile(obstacle, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		p.Solve(1, false)
		p.Wait(time.Second)
		p.MustSee("Not saved: the storage is full", "Export")
		if err := os.Remove(obstacle); err != nil {
			t.Fatal(err)
		}
		p.Wait(5 * time.Second)
		apptest.Want(p, "a warning once they are written", p.Sees("Not saved"), false)
	})
}

func TestARaceInALevelSaysWhoWon(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		proof, err := journey.Levels()[0].Proof()
		if err != nil {
			t.Fatal(err)
		}
		race := route.Race(proof)
		race.GhostName = "Ada"
		p.Host.Open(race)
		p.App.Settle()
		p.Solve(1, false)
		p.App.Pass(time.Second)
		p.MustSee("A draw", "Ada", "Copy challenge")
		apptest.Want(p, "results in the journey", len(p.Profile.Levels()), 0)
	})
}

func TestRacingTheBestRunStillEarnsStars(t *testing.T) {
	apptest.Run(t, "--level 1", func(p *apptest.Player) {
		p.Keys("P")
		p.Tap("Stuck?", "Slow it down")
		p.Solve(1, true)
		p.App.Pass(time.Second)
		p.Tap("Race your best")
		p.Solve(1, false)
		p.App.Pass(time.Second)
		p.MustSee("You beat the ghost")
		apptest.Want(p, "the stars kept", p.Profile.JourneyStars(), 3)
		p.Keys("Return")
		p.Handle(input.Command{Direction: firstHeading(2)})
		p.Crash()
		p.App.Pass(time.Second)
		apptest.Want(p, "a verdict in the next level", p.Sees("ghost"), false)
	})
}

func TestALevelKeepsItsWorldAndTranslatedTitleInAReplayOrARace(t *testing.T) {
	apptest.Run(t, "--language ru", func(p *apptest.Player) {
		level := journey.Levels()[8]
		proof, err := level.Proof()
		if err != nil {
			t.Fatal(err)
		}
		for _, to := range []route.Route{route.Watch{Replay: proof}, route.Race(proof)} {
			p.Host.Start(to)
			p.App.Settle()
			if _, racing := to.(route.Solo); racing {
				p.Keys("P")
			}
			p.MustSee(level.Title().String())
			apptest.Want(p, "the level", levelOnBoard(p), "9")
		}
	})
}
