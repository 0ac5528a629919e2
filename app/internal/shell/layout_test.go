package shell_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
)

func TestEveryPageFitsEveryWindow(t *testing.T) {
	apptest.Run(t, "--play", func(p *apptest.Player) {
		p.Eat(1)
		p.Crash()
		p.Host.Home()
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("menu")
			for _, page := range []route.Page{
				route.Setup, route.Daily, route.VersusSetup, route.KeyTest, route.Scores, route.Stats,
				route.Settings, route.Looks, route.Keys, route.Help,
			} {
				p.Host.Open(page)
				p.App.Settle()
				p.CheckFit(page.Name())
				p.Keys("Escape")
			}
		}
	})
}

func TestAToastCoversNoneOfTheEditorsTools(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Host.Toast(msg.Verbatim("A message that is long enough to take several lines on a phone."))
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			toast := kittest.Find[*kit.Panel](p.Root())[0].Box
			for _, control := range kit.ListControls(p.Root()) {
				if control.Label.String() != "Board" && control.Box.Overlaps(toast) {
					t.Errorf("at %v, the toast at %+v covers %q", size, toast, control.Label.String())
				}
			}
		}
	})
}
