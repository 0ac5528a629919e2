package shell_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/enginetest"
)

func TestAGameByGamepad(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		pad := p.Plug(1)
		pad.Press(gamepad.B)
		apptest.Want(p, "the screen after B on the menu", p.Last("screen").Name, "menu")
		pad.Hold(gamepad.A, time.Second)
		p.MustSee("Push a direction")
		p.Keys("M")
		p.MustSee("Arrows or WASD")

		p.SetForeground(false)
		pad.Press(gamepad.Up)
		p.SetForeground(true)
		p.App.Pass(time.Second)
		apptest.Want(p, "steps from behind another window", len(p.Logged("step")), 0)

		pad.Press(gamepad.Up, gamepad.Start)
		apptest.Want(p, "steps", len(p.Logged("step")), 1)
		p.MustSee("Paused")
		pad.Press(gamepad.A)
		apptest.Want(p, "paused after A", p.Sees("Paused"), false)
		pad.Unplug()
		p.MustSee("Paused")
	})
}

func TestPollingLeavesAScreenStill(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Plug(1).Press(gamepad.Down)
		p.Host.Open(route.Help)
		p.App.Pass(10 * time.Second)
		p.MustSee("left stick")
		p.CheckStill()
	})
}

func TestTheEditorsToolsAreInReachOfAGamepad(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		pad := p.Plug(1)
		p.Host.Open(route.Editor{From: enginetest.Open(12, 12, 1).Map})
		pad.Press(gamepad.Down, gamepad.Down, gamepad.Right, gamepad.Right, gamepad.X, gamepad.Start)
		p.MustSee("Tools", "Undo")
		pad.Press(gamepad.A)
		apptest.Want(p, "the screen after Test", p.Last("screen").Name, "play")
	})
}

func TestAPromptGetsItsButtonsBackWhenTheGamepadGoes(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		pad := p.Plug(1)
		p.Tap("Multiplayer", "Race a challenge")
		pad.Press(gamepad.A)
		p.MustSee("A types")
		pad.Unplug()
		apptest.Want(p, "the letters", p.Sees("A types"), false)
		p.Tap("Cancel")
	})
}

func TestTheJourneyByGamepad(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		pad := p.Plug(1)
		p.Host.Open(route.Journey)
		pad.Press(gamepad.A)
		p.MustSee("Push a direction")
		pad.Press(gamepad.Up, gamepad.Right, gamepad.Start)
		p.MustSee("Paused")
		pad.Press(gamepad.B)
		apptest.Want(p, "the screen after B", p.Last("screen").Name, route.Journey.Name())
	})
}
