package versussetup_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
)

func open(p *apptest.Player, to route.Route) {
	p.Host.Home()
	p.Host.Open(to)
	p.App.Settle()
}

func TestAMatchIsChosenApartFromTheSoloGame(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		solo := p.Profile.Options().Solo
		open(p, route.VersusSetup)
		p.MustSee("2 snakes")
		p.Tap("People", "Rivals", "Strength", "Pillars", "Large")
		p.MustSee("4 snakes", "Ruthless")
		p.Tap("Start match")
		apptest.Want(p, "the width", p.Last("start").Width, 30)
		apptest.Want(p, "the map", p.Profile.Options().Versus.Map, "pillars")
		apptest.Want(p, "the solo game", p.Profile.Options().Solo, solo)
	})
}

func TestTryingKeysDoesNotLeaveTheScreen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		open(p, route.VersusSetup)
		p.Tap("Names and colors", "Try your keys")
		p.MustSee("Player 1", "Player 2")
		p.Keys("W", "Q", "Up", "Left")
		apptest.Want(p, "the screen", p.Last("screen").Name, "key-test")
		p.Keys("Return")
		apptest.Want(p, "the screen after Done", p.Last("screen").Name, "players")
	})
}

func TestTheScreensFitEveryWindow(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for _, size := range append(slices.Clone(apptest.WindowSizes), fyne.NewSize(390, 844)) {
			p.Resize(size.Width, size.Height)
			for _, to := range []route.Route{route.VersusSetup, route.Players, route.KeyTest} {
				open(p, to)
				p.CheckFit(to.Name())
				p.Screenshot(fmt.Sprintf("%s-%vx%v", to.Name(), size.Width, size.Height))
			}
		}
	})
}
