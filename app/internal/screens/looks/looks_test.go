package looks_test

import (
	"testing"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/screens/looks"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

func selected(p *apptest.Player) string {
	var labels []msg.Text
	for _, tile := range kittest.Find[*kit.Tile](p.Root()) {
		if tile.Object.Selected() {
			labels = append(labels, tile.Object.Label())
		}
	}
	return msg.List(labels...).String()
}

func TestEachChoiceReachesTheGame(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.looks")
		p.CheckStill()
		apptest.Want(p, "at first", selected(p), "Forest, Green, Round, Smooth, Apple")
		p.Tap("Daylight", "Pink", "Robot", "Beads", "Mouse", "Grid lines")
		apptest.Want(p, "afterwards", selected(p), "Daylight, Pink, Robot, Beads, Mouse")
		p.Relaunch("")
		style := ui.StyleOf(p.Profile.Options())
		apptest.Want(p, "snake", style.Snakes[0], paint.SnakeStyle{Head: paint.RobotHead, Body: paint.BeadBody, Colors: style.Theme.ColorsOf(paint.Pink)})
		apptest.Want(p, "food and grid", style.Food == paint.MouseFood && style.GridLines, true)
		apptest.Want(p, "theme", kit.Colors().ID, "daylight")
	})
}

func TestAThemeBringsItsShapesUnlessOthersWereChosen(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.looks", "Pink", "Pocket LCD")
		apptest.Want(p, "with one ink", selected(p), "Pocket LCD, Square, Blocks, Apple")
		p.Tap("Forest")
		apptest.Want(p, "back again", selected(p), "Forest, Pink, Round, Smooth, Apple")
		p.Tap("Viper", "Pocket LCD")
		apptest.Want(p, "with a chosen head", selected(p), "Pocket LCD, Viper, Smooth, Apple")
	})
}

func TestLooksFromALaterVersionShowAsTheDefaults(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		ui.Change(p.Profile, func(o *storage.Options) {
			o.Theme, o.Color, o.Head, o.Body, o.Food = "neon", "plaid", "unicorn", "fur", "pie"
		})
		p.Tap("menu.looks")
		apptest.Want(p, "selected", selected(p), "Forest, Green, Round, Smooth, Apple")
	})
}

func TestLooksThatAreNotStoredSaySo(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("menu.looks")
		p.CheckOffersExport(func(host ui.Host, store apptest.FullStore) ui.Screen { return looks.New(host, store) })
	})
}
