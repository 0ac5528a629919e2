package autopilot_test

import (
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
)

func TestTheAutopilotKeepsASizeOfItsOwn(t *testing.T) {
	apptest.Run(t, "--size 15x9", func(p *apptest.Player) {
		p.Host.Open(route.Autopilot{})
		p.App.Settle()
		p.MustSee("16×10")
		p.Keys("Return")
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the sizes")
		}
		p.Tap("12×12")
		apptest.Want(p, "the width", p.Last("start").Width, 12)
		p.Relaunch("")
		apptest.Want(p, "the player's own width", p.Profile.Options().Solo.Size.Width, 20)
		p.Host.Open(route.Autopilot{})
		p.App.Settle()
		apptest.Want(p, "the width in a later run", p.Last("start").Width, 12)
	})
}

func TestAFullBoardIsCelebratedBeforeItsCard(t *testing.T) {
	apptest.Run(t, "--size 6x6", func(p *apptest.Player) {
		p.Resize(320, 568)
		p.Host.Open(route.Autopilot{})
		p.Keys("Up", "Up", "Up", "Up")
		p.Crash()
		apptest.Want(p, "the cause", p.Last("over").Cause, "won")
		inView := func(after time.Duration) bool {
			p.App.Pass(after)
			return kittest.Find[*kit.Panel](p.Root())[0].Box.Y < 568
		}
		apptest.Want(p, "the card during the celebration", inView(1500*time.Millisecond), false)
		apptest.Want(p, "the card after it", inView(time.Second), true)
		p.MustSee("The board is full!", "not ranked")
		apptest.Want(p, "games counted", p.Profile.Stats().Games, 0)
		p.Keys("Return")
		apptest.Want(p, "games begun", len(p.Logged("start")), 2)
	})
}
