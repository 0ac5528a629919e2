package versus_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/storage"
)

func TestAStrayLetterDoesNotEndAMatch(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		startMatch(p, 2, engine.Size{Width: 20, Height: 20})
		p.Keys("Left") // player 1 heads for the near wall
		p.Crash()
		p.Keys("Q", "R")
		p.MustSee("Player 2 wins the round")
		p.App.Pass(time.Second)
		p.Keys("Q")
		p.MustSee("End the match?")
	})
}

func startMatch(p *apptest.Player, people int, size engine.Size) {
	choice := p.Profile.Options().Versus.Choice
	choice.Size = size
	setup, err := p.Catalog.Setup(choice)
	if err != nil {
		p.T.Fatal(err)
	}
	p.Host.Start(route.VersusGame{Setup: setup, People: people})
	p.App.Settle()
}

func TestEveryWayOutOfAMatchWithRoundsWonAsks(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		solo, err := p.Catalog.Setup(p.Profile.Options().Solo)
		if err != nil {
			t.Fatal(err)
		}
		ghost, err := replay.Record(solo, replay.Meta{})
		if err != nil {
			t.Fatal(err)
		}
		startMatch(p, 2, solo.Map.Size)
		p.Keys("Left")
		p.Crash()
		p.App.Pass(time.Second)
		for way, leave := range map[string]func(){
			"Menu":        func() { p.Tap("Menu") },
			"Esc":         func() { p.Keys("Escape") },
			"Change game": func() { p.Tap("Change game", "Start match") },
			"the window":  p.Quit,
			"a race": func() {
				p.Host.Open(route.Watch{Replay: ghost.Replay()})
				p.Tap("More", "Race its ghost")
				p.Keys("Up")
				p.Await("You hit the wall")
				p.App.Pass(time.Second)
				p.Tap("Menu")
			},
		} {
			leave()
			if p.App.Settle(); !p.Sees("End the match?") {
				t.Fatalf("leaving by %s did not ask: %q", way, p.Words())
			}
			p.Keys("Return")
			for !p.Sees("Player 2 wins the round") {
				p.Host.Back()
				p.App.Settle()
			}
		}
		p.Tap("Next round")
		p.Keys("Escape")
		p.Tap("End match")
		p.MustSee("End the match?")
		p.Tap("End match")
		apptest.Want(p, "the screen", p.Last("screen").Name, "menu")
	})
}

func TestTheViewFollowsOnlyAPersonWhoPlaysAlone(t *testing.T) {
	for people, want := range map[int]bool{1: true, 2: false} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.App.UseTouch()
			startMatch(p, people, engine.Size{Width: 92, Height: 66})
			for _, size := range apptest.WindowSizes[:4] {
				p.Resize(size.Width, size.Height)
				apptest.Want(p, "following", p.Last("view").Following, want)
				p.CheckBoardIsClear("the count-in")
			}
		})
	}
}

func TestThreeRoundsWinTheMatch(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		startMatch(p, 2, engine.Size{Width: 20, Height: 20})
		for _, intoTheWall := range []input.Key{"Left", "Right", "Left"} {
			p.Keys("Return", intoTheWall)
			p.Crash()
		}
		p.App.Pass(time.Second)
		p.MustSee("Player 2 wins the match", "Rematch")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the result")
		}
		p.Tap("Menu")
		apptest.Want(p, "the screen", p.Last("screen").Name, "menu")
	})
}

func TestAMatchWaitsForItsNewTwistAndAFeastEndsOnPoints(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) {
			o.ReduceMotion, o.Versus.Rules.Match, o.Versus.Rules.Twists = true, engine.Feast, engine.TwistsOf(engine.Drift)
		})
		p.Resize(320, 568)
		startMatch(p, 1, engine.Size{Width: 20, Height: 20})
		p.App.Pass(5 * time.Second)
		p.MustSee("A new twist")
		apptest.Want(p, "steps behind the card", len(p.Logged("step")), 0)
		p.Keys("Return")
		for range 95 * 10 {
			time.Sleep(100 * time.Millisecond) // unpainted, which is much quicker
			p.App.Settle()
		}
		apptest.Want(p, "the cause", p.Last("over").Cause, "time")
		p.MustSee("Rival 1 wins the round", "The most points")
	})
}
