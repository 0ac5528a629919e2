package journey_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/storage"
)

func threeStars(levels int) []int { return slices.Repeat([]int{3}, levels) }

// discs describes the levels that can be tapped, and marks the chosen one.
func discs(p *apptest.Player) (all string) {
	for _, disc := range kittest.Find[*kit.Disc](p.Root()) {
		control := disc.Object.Controls()[0]
		if all += fmt.Sprintf("%v: %v", control.Label, control.Value); control.Focused {
			all += ", chosen"
		}
		all += ". "
	}
	return all
}

func TestANewcomerIsTwoTapsFromTheFirstLevel(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.MustSee("World 1 · level 1")
		p.Tap("Journey")
		apptest.Want(p, "the levels", discs(p), "Level 1: 0 stars, chosen. ")
		p.CheckStill()
		p.Tap("Level 1")
		apptest.Want(p, "the level", string(p.Last("start").Level), "1")
	})
}

func TestKeysWalkTheOpenLevelsAndLookAhead(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddLevels(append(threeStars(8), 0, 2)...)
		p.Relaunch("")
		p.MustSee("World 2 · level 11", "26")
		p.Keys("Down", "Return", "Up")
		p.MustSee("2 · Quarry", "26", "Level 11 · ")
		apptest.Want(p, "the levels", discs(p), "Level 9: 0 stars. Level 10: 2 stars. Level 11: 0 stars, chosen. ")
		p.Keys("Down", "Left", "Down")
		p.MustSee("1 · Garden", "Level 8 · ")
		p.Keys("Tab", "Tab")
		p.MustSee("3 · Lagoon", "Level 11 · ")
		apptest.Want(p, "the levels of a locked world", discs(p), "")
		p.Keys("Return")
		apptest.Want(p, "the level", string(p.Last("start").Level), "11")
		p.Keys("Escape")
		p.MustSee("2 · Quarry")
		p.Tap("Previous world")
		p.MustSee("1 · Garden", "Level 1 · ")
	})
}

func TestEveryWorldFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddLevels(threeStars(journey.LevelCount)...)
		p.Host.Open(route.Journey)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			for range journey.Worlds() {
				p.Keys("Tab")
				p.CheckFit("the journey")
				items := kittest.Find[kit.Item](p.Root())
				for n, a := range items {
					for _, b := range items[:n] {
						if a.Box.Overlaps(b.Box) || a.Box.Y < 0 {
							t.Errorf("at %v, %v lies on %v", size, a.Object.Label(), b.Object.Label())
						}
					}
				}
			}
		}
	})
}

func TestTheEndingCountsTheStarsLeftAndComesToRest(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.AddLevels(append(threeStars(journey.LevelCount-1), 1)...)
		p.Relaunch("")
		p.MustSee("Every level finished")
		p.Tap("Journey", "Finale")
		p.MustSee("The journey is yours!", "2 stars are still out there.")
		apptest.Want(p, "confetti", p.App.Animating(), true)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the ending")
		}
		p.Wait(10 * time.Second)
		p.CheckStill()

		ui.Change(p.Profile, func(o *storage.Options) { o.ReduceMotion = true })
		p.Keys("Return", "Up")
		apptest.Want(p, "the screen past the last level", p.Last("screen").Name, "journey-end")
		p.CheckStill()
	})
}
