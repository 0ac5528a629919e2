package versussetup_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/snake/snake/app/internal/apptest"
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
)

func TestNamesColorsAndRoundsAreRememberedAndMatchesAddUp(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		open(p, route.VersusSetup)
		p.Tap("People")
		p.ScrollTo("Rivals")
		p.Keys("Left")
		p.Tap("Rounds", "Rounds", "Names and colors", "Player 2")
		p.Type(" Ben ")
		p.Tap("party.color1") // past blue, which is Ben's
		p.MustSee("Orange", "Blue")
		p.Screenshot("players")

		p.Relaunch("")
		want := storage.Party{ToWin: 1, Players: [8]storage.LocalPlayer{{Color: "orange"}, {Name: "Ben"}}}
		apptest.Want(p, "the party", p.Profile.Options().Party, want)
		open(p, route.VersusSetup)
		p.Tap("Start match")
		p.MustSee("Player 1 · Arrows", "Ben · WASD")
		p.Screenshot("tags")
		lose := func() {
			p.Keys("Left") // into the near wall
			p.Crash()
			p.App.Pass(time.Second)
			p.MustSee("Ben wins the match")
		}
		lose()
		apptest.Want(p, "a tally after one match", p.Sees("Matches won"), false)
		p.Tap("Change game", "Start match")
		lose()
		p.MustSee("Matches won: Ben 2")
		p.Screenshot("second-match")

		p.Tap("Replay")
		p.App.Pass(2 * kit.FadeTime)
		orange := ui.StyleOf(p.Profile.Options()).Theme.ColorsOf("orange").Head
		apptest.Want(p, "an orange snake in the replay", hasColor(p.Window.Canvas().Capture(), orange), true)
	})
}

func hasColor(picture image.Image, wanted color.NRGBA) bool {
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.NRGBAModel.Convert(picture.At(x, y)) == wanted {
				return true
			}
		}
	}
	return false
}

func TestEightJoinByPressingAButton(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		open(p, route.VersusSetup)
		p.Tap("People", "People", "People", "People")
		apptest.Want(p, "people at one keyboard", p.Profile.Options().Versus.Humans, 4)
		p.ScrollTo("People")
		p.Keys("Left", "Left", "Left")

		var pads []apptest.Gamepad
		for id := range input.PadID(8) {
			pads = append(pads, p.Plug(id+1))
			p.MustSee("Press a button")
			pads[id].Press(gamepad.A)
			apptest.Want(p, "people", p.Profile.Options().Versus.Humans, min(int(id)+2, 8))
		}
		p.Tap("Teams of two")
		p.Screenshot("eight-joined")
		p.Tap("Start match")
		p.MustSee("Player 1 · Gamepad 8", "Player 2 · Gamepad 1", "Player 8 · Gamepad 7")
		p.Screenshot("eight-pads")

		p.Relaunch("")
		open(p, route.VersusSetup)
		apptest.Want(p, "people before any pad has joined again", p.Profile.Options().Versus.Humans, 4)
	})
}

func TestAPadThatOpensTheScreenIsTheFirstPlayer(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		first, second := p.Plug(1), p.Plug(2)
		first.Press(gamepad.Down)
		open(p, route.VersusSetup)
		second.Press(gamepad.A)
		first.Press(gamepad.A)
		p.MustSee("Player 1 · Gamepad 1", "Player 2 · Gamepad 2")
	})
}

func TestANameIsWrittenWithAPad(t *testing.T) {
	apptest.Run(t, "", func(p *apptest.Player) {
		pad := p.Plug(1)
		pad.Press(gamepad.Down)
		open(p, route.VersusSetup)
		p.ScrollTo("Names and colors")
		pad.Press(gamepad.A, gamepad.A)
		pad.Press(gamepad.A, gamepad.A, gamepad.X, gamepad.Right, gamepad.Right, gamepad.Right, gamepad.A)
		pad.Press(gamepad.RightBumper, gamepad.Left, gamepad.Left, gamepad.Y, gamepad.A)
		for _, size := range apptest.WindowSizes {
			p.Resize(size.Width, size.Height)
			p.CheckFit("the letters")
			p.Screenshot(fmt.Sprint("letters", size.Width))
		}
		pad.Press(gamepad.Start)
		apptest.Want(p, "the name", p.Profile.Options().Party.Players[0].Name, "AdÁ")
		pad.Press(gamepad.A, gamepad.A, gamepad.B)
		apptest.Want(p, "the name after B", p.Profile.Options().Party.Players[0].Name, "AdÁ")
		apptest.Want(p, "the screen", p.Last("screen").Name, "players")
	})
}
