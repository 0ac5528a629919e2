package versus_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
)

// startInLanes begins a match in which the snakes head right, side by side. One
// that turns up runs into its neighbour. The first runs into the wall.
func startInLanes(p *apptest.Player, people, snakes int, edit func(*route.VersusGame)) {
	to := route.VersusGame{People: people}
	to.Setup.Rules, to.Setup.Map = engine.DefaultRules(), engine.Map{Name: "Lanes", Size: engine.Size{Width: 20, Height: 20}}
	to.Setup.Rules.Snakes = snakes
	for n := range snakes {
		to.Setup.Map.Starts = append(to.Setup.Map.Starts, engine.Start{Head: engine.Cell{X: 4, Y: n}, Heading: engine.Right})
	}
	edit(&to)
	p.Host.Start(to)
	p.App.Settle()
}

func TestEachOfEightSnakesIsNamedInEveryWindow(t *testing.T) {
	for _, match := range []engine.Match{engine.LastAlive, engine.Feast} {
		apptest.Run(t, "", func(p *apptest.Player) {
			p.App.UseTouch()
			startInLanes(p, 1, 8, func(to *route.VersusGame) {
				if to.Setup.Rules.Match = match; match == engine.Feast {
					to.Setup.Rules.Teams = engine.Pairs
				}
			})
			for _, size := range apptest.WindowSizes {
				p.Resize(size.Width, size.Height)
				p.Screenshot(fmt.Sprint("eight-", match, size.Width))
				p.MustSee("You", "Rival 1", "Rival 4", "Rival 7")
				p.CheckFit("eight snakes")
				p.CheckBoardIsClear("eight snakes")
			}
		})
	}
}

func TestATeamWinsTogetherAndTheCardSaysWhoCutOffWhom(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		startInLanes(p, 4, 4, func(to *route.VersusGame) { to.Setup.Rules.Teams = engine.Pairs })
		p.Keys("I", "T")
		p.Crash()
		p.App.Pass(time.Second)
		p.Screenshot("team-round")
		p.MustSee("Player 1 and Player 2 win", "Player 2 cut off Player 3", "Player 3 cut off Player 4")
		for range 2 {
			p.Keys("Return", "I", "T")
			p.Crash()
		}
		p.App.Pass(4 * time.Second)
		p.MustSee("Player 1, Player 2", "Rematch")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.Screenshot(fmt.Sprint("team-podium", size.Width))
			p.CheckFit("the podium")
		}
	})
}

func TestACutOffIsToldWhileTheRoundGoesOn(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		startInLanes(p, 3, 3, func(to *route.VersusGame) { to.Setup.Rules.Edges = engine.Wrap })
		p.Keys("I")
		p.Await("Player 2 cut off Player 3")
		p.App.Pass(3 * time.Second)
		apptest.Want(p, "old news", p.Sees("cut off"), false)
	})
}

func TestPadsSteerTheirOwnSnakesAndUnpluggingPauses(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		startInLanes(p, 3, 3, func(to *route.VersusGame) { to.Setup.Rules.Edges = engine.Wrap })
		second, third, spare := p.Plug(1), p.Plug(2), p.Plug(3)
		second.Press(gamepad.A)
		third.Press(gamepad.A, gamepad.B, gamepad.X, gamepad.Y, gamepad.Select)
		spare.Unplug()
		apptest.Want(p, "paused by stray buttons or a spare pad", p.Sees("Paused"), false)

		third.Unplug()
		p.MustSee("Paused", "Gamepad 2 disconnected")
		third = p.Plug(4)
		third.Press(gamepad.Start)
		p.MustSee("Paused", "Player 3 has gamepad 4")
		third.Press(gamepad.Start, gamepad.Up)
		p.Await("Player 2 cut off Player 3")
		second.Press(gamepad.Up)
		p.Await("Player 1 wins the round")
	})
}
