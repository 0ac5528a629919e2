package shell_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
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

func TestNoCardCoversTheHeadOrTheCrash(t *testing.T) {
	for _, flags := range []string{"--size 5x5", "--size 20x20", "--size 15x25", "--size 32x20", "--size 100x5", "--size 5x100"} {
		apptest.Run(t, "--play --seed 1 "+flags, func(p *apptest.Player) {
			check := func(what string, head [2]int) {
				for _, size := range apptest.WindowSizes[:4] {
					p.Resize(size.Width, size.Height)
					what := fmt.Sprintf("%s with %s", what, flags)
					p.CheckFit(what)
					cell := kittest.Find[*widgets.Board](p.Root())[0].Object.CellBox(engine.Cell{X: head[0], Y: head[1]})
					if card := kittest.Find[*kit.Panel](p.Root())[0].Box; card.Overlaps(cell) {
						t.Errorf("%s at %v: the card at %+v covers the head at %+v", what, size, card, cell)
					}
				}
			}
			check("waiting", p.Last("start").Head)
			p.Keys("Left", "Space")
			check("paused", p.Last("step").Head)
			p.Keys("Space", "Down")
			p.App.Pass(100 * time.Millisecond)
			check("counting in", p.Last("step").Head)
			p.Crash()
			check("over", p.Last("step").Head)
		})
	}
}

func TestTheCaptionShowsUprightAndSideways(t *testing.T) {
	for _, pad := range []bool{false, true} {
		apptest.Run(t, "", func(p *apptest.Player) {
			ui.Change(p.Profile, func(o *storage.Options) { o.Pad = pad })
			p.Relaunch("--play --seed 1")
			for _, size := range apptest.WindowSizes {
				p.Resize(size.Width, size.Height)
				p.MustSee("Classic", "20×20")
			}
		})
	}
}

func TestAToastCoversNoneOfTheEditorsTools(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Maps", "New map")
		p.Host.Toast(msg.Verbatim("A message that is long enough to take several lines on a phone."))
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			toast := kittest.Find[*kit.Panel](p.Root())[0].Box
			for _, spot := range kit.ListControls(p.Root()) {
				if spot.Label.String() != "Board" && spot.Box.Overlaps(toast) {
					t.Errorf("at %v, the toast at %+v covers %q", size, toast, spot.Label.String())
				}
			}
		}
	})
}
