package setup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/storage"
)

func selected(p *apptest.Player) string {
	var labels []string
	for _, tile := range kittest.Find[*kit.Tile](p.Root()) {
		if tile.Object.Selected() {
			labels = append(labels, tile.Object.Label().String())
		}
	}
	return strings.Join(labels, ", ")
}

func TestAGameIsChosenFromPicturesByTouch(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game")
		apptest.Want(p, "the pictures at first", selected(p), "Classic, Normal, Open, Standard")
		p.Tap("Arcade", "Hard", "Cage", "Tall")
		apptest.Want(p, "the pictures", selected(p), "Arcade, Hard, Cage, Tall")
		rules := engine.Rules{Mode: engine.Arcade, Apples: 1, Snakes: 1}.With(engine.Hard)
		apptest.Want(p, "the choice", p.Profile.Options().Solo, storage.Choice{Rules: rules, Size: engine.Size{Width: 15, Height: 25}, Map: "cage"})
		p.Tap("Play")
		apptest.Want(p, "the width", p.Last("start").Width, 15)
	})
}

func TestAGameIsChosenByKeyboardAlone(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(390, 844)
		p.Tap("Change game")
		p.Keys("Up", "Up", "Return")                   // past Custom, to Small
		p.Keys("Up", "Up", "Right", "Right", "Return") // the third map
		p.Keys("Up", "Up", "Up", "Right", "Return")    // past Twists, to the second mode
		apptest.Want(p, "the pictures", selected(p), "Arcade, Normal, Cage, Small")
		p.Keys("Down", "Down", "Down", "Down", "Down", "Down", "Down", "Return")
		apptest.Want(p, "the width", p.Last("start").Width, 12)
	})
}

func TestExactSettingsAreFoldedUnderCustom(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Resize(320, 568)
		p.Tap("Change game")
		apptest.Want(p, "Speed is on show", p.Sees("Speed"), false)
		p.Tap("Custom")
		for _, control := range kit.ListControls(p.Root()) {
			if control.ID == "setup.height" && control.Hidden {
				t.Error("the settings have opened out of sight")
			}
		}
		p.Tap("Speed", "Edges", "Width")
		p.Type("101")
		p.MustSee("Type a whole number from 5 to 100.")
		p.Type(" 17 ")
		choice := p.Profile.Options().Solo
		apptest.Want(p, "the settings", fmt.Sprint(choice.Rules.Speed, choice.Rules.Edges, choice.Size), "3 wrap 17x20")
		apptest.Want(p, "the pictures", selected(p), "Classic, Open")
	})
}

func TestRushOffersEdgesAndNoDifficultyOrSpeed(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		p.Tap("Change game", "Rush", "Custom", "Wrap")
		for _, absent := range []string{"Normal", "Hard", "Speed", "speed 2"} {
			apptest.Want(p, absent+" is on show", p.Sees(absent), false)
		}
		apptest.Want(p, "the edges", p.Profile.Options().Solo.Rules.Edges, engine.Wrap)
	})
}

func TestOrderOffersNoNumberOfApples(t *testing.T) {
	apptest.Run(t, "--apples 10 --twists order", func(p *apptest.Player) {
		p.Tap("Change game", "Custom")
		apptest.Want(p, "Apples is on show", p.Sees("Apples") || p.Sees("10 apples"), false)
		setup, err := p.Catalog.Setup(p.Profile.Options().Solo)
		apptest.Want(p, "the apples", fmt.Sprint(setup.Rules.Apples, err), "1 <nil>")
	})
}

func TestAGameThatIsNotRankedPromisesNoScore(t *testing.T) {
	apptest.Run(t, "--twists zen", func(p *apptest.Player) {
		p.Tap("Change game")
		p.MustSee("Not ranked")
	})
}

func TestSetupOffersTheSmallestSizeThatFits(t *testing.T) {
	apptest.Run(t, "--size 6x6", func(p *apptest.Player) {
		p.Tap("Change game", "Progressive")
		p.MustSee("No room")
		p.Tap("Use 12×12, which fits", "Play")
		apptest.Want(p, "width", p.Last("start").Width, 12)
	})
}

func TestSetupFitsEveryWindowWithPlayInSight(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		for _, size := range append(slices.Clone(apptest.WindowSizes), fyne.NewSize(390, 844), fyne.NewSize(3840, 2160)) {
			p.Resize(size.Width, size.Height)
			p.Host.Home()
			p.Host.Open(route.Setup)
			p.App.Settle()
			p.CheckFit("setup")
			p.Screenshot(fmt.Sprintf("setup-%vx%v", size.Width, size.Height))
			p.Tap("Custom")
			p.CheckFit("the exact settings")
			controls := kit.ListControls(p.Root())
			play := controls[slices.IndexFunc(controls, func(c kit.ControlInfo) bool { return c.ID == "setup.play" })]
			apptest.Want(p, "Play's place", play.Box, play.Box.Within(kit.BoxOf(size)))
		}
	})
}
