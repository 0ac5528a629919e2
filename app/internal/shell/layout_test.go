package shell

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

var windowSizes = []fyne.Size{{Width: 320, Height: 568}, {Width: 568, Height: 320}, {Width: 640, Height: 720}, {Width: 844, Height: 390}, {Width: 1920, Height: 1080}}

// checkFit looks for controls that are too small or stick out, and for labels cut short.
func (p *player) checkFit(what string) {
	p.t.Helper()
	size := p.window.Canvas().Size()
	for _, item := range kittest.Find[kit.Item](p.root) {
		if box := item.Box; min(box.W, box.H) < 43.99 || box.X < 0 || box.X+box.W > size.Width {
			p.t.Errorf("%s at %v: %q lies at %+v", what, size, item.Object.Label(), box)
		}
	}
	for _, panel := range kittest.Find[*kit.Menu](p.root) {
		if box := panel.Box; box.Y < 0 || box.Y+box.H > size.Height+0.01 {
			p.t.Errorf("%s at %v: a menu lies at %+v", what, size, box)
		}
	}
	for _, words := range p.words() {
		if strings.HasSuffix(words, "…") {
			p.t.Errorf("%s at %v: %q is cut short", what, size, words)
		}
	}
}

func TestEveryPageFitsEveryWindow(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.eat(1)
		p.crash()
		p.Home()
		for _, size := range windowSizes {
			p.resize(size.Width, size.Height)
			p.checkFit("menu")
			for _, page := range []route.Page{
				route.Setup, route.Daily, route.VersusSetup, route.KeyTest, route.Scores, route.Stats,
				route.Settings, route.Looks, route.Keys, route.Help,
			} {
				p.Open(page)
				p.app.Settle()
				p.checkFit(page.Name())
				p.keys("Escape")
			}
		}
	})
}

func TestNoCardCoversTheHeadOrTheCrash(t *testing.T) {
	for _, flags := range []string{"--size 5x5", "--size 20x20", "--size 15x25", "--size 32x20", "--size 100x5", "--size 5x100"} {
		asPlayer(t, "--play --seed 1 "+flags, func(p *player) {
			check := func(what string, head [2]int) {
				for _, size := range windowSizes[:4] {
					p.resize(size.Width, size.Height)
					what := fmt.Sprintf("%s with %s", what, flags)
					p.checkFit(what)
					cell := kittest.Find[*widgets.Board](p.root)[0].Object.CellBox(engine.Cell{X: head[0], Y: head[1]})
					if card := kittest.Find[*kit.Panel](p.root)[0].Box; card.Overlaps(cell) {
						t.Errorf("%s at %v: the card at %+v covers the head at %+v", what, size, card, cell)
					}
				}
			}
			check("waiting", p.last("start").Head)
			p.keys("Left", "Space")
			check("paused", p.last("step").Head)
			p.keys("Space", "Down")
			p.app.Pass(100 * time.Millisecond)
			check("counting in", p.last("step").Head)
			p.crash()
			check("over", p.last("step").Head)
		})
	}
}

func TestTheMainMenuNeverScrolls(t *testing.T) {
	asPlayer(t, "--play", func(p *player) {
		p.keys("Up", "Escape")
		for _, size := range windowSizes {
			p.resize(size.Width, size.Height)
			p.mustSee("Continue")
			if menu := kittest.Find[*kit.Menu](p.root)[0]; menu.Object.HeightFor(menu.Box.W) > menu.Box.H+0.1 {
				t.Errorf("at %v the menu has only %+v", size, menu.Box)
			}
		}
	})
}

func TestTheCaptionShowsUprightAndSideways(t *testing.T) {
	for _, pad := range []bool{false, true} {
		asPlayer(t, "", func(p *player) {
			ui.Change(p.data, func(o *storage.Options) { o.Pad = pad })
			p.relaunch("--play --seed 1")
			for _, size := range windowSizes {
				p.resize(size.Width, size.Height)
				p.mustSee("Classic", "20×20")
			}
		})
	}
}

func TestAToastCoversNoneOfTheEditorsTools(t *testing.T) {
	asPlayer(t, "", func(p *player) {
		p.tap("Maps", "New map")
		p.Toast("A message that is long enough to take several lines on a phone.")
		for _, size := range windowSizes {
			p.resize(size.Width, size.Height)
			toast := kittest.Find[*kit.Panel](p.root)[0].Box
			for _, spot := range kit.ListControls(p.root) {
				if spot.Label != "Board" && spot.Box.Overlaps(toast) {
					t.Errorf("at %v, the toast at %+v covers %q", size, toast, spot.Label)
				}
			}
		}
	})
}
