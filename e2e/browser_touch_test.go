//go:build linux

package e2e

import (
	"image"
	"slices"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
)

var browserPhone = chromium.Phone{Size: image.Pt(320, 568), Density: 2, Notch: 30}

func browserSwipes(t *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	tab.Play(site + endlessQuery)
	if top := tab.Control("Pause").Box[1]; top < 2*int(browserPhone.Notch) {
		t.Errorf("the pause button is %d pixels from the top, under the notch", top)
	}
	at := image.Pt(200, 300)
	tab.Touch(at)
	for _, leg := range []struct {
		by  image.Point
		dir string
	}{{image.Pt(-60, 0), "left"}, {image.Pt(0, 90), "down"}, {image.Pt(60, 0), "right"}} {
		tab.Slide(at, at.Add(leg.by))
		tab.Wait(heading(leg.dir))
		at = at.Add(leg.by)
	}
	tab.Lift()
	tab.Tap("Pause")
	tab.Wait(rig.Msg("pause"))

	tab.Imitate(chromium.Phone{Size: image.Pt(568, 320), Density: 3})
	tab.Wait(func(e rig.Event) bool { return e.Msg == "controls" && e.Width == 568*3 && e.Height == 320*3 })
	tab.Until(`document.querySelector("canvas").width == 568 * 3`)
	tab.Tap("Menu")
	if chromium.Eval[bool](tab, `scrollX != 0 || scrollY != 0 || visualViewport.scale != 1`) {
		t.Error("the page has scrolled or zoomed")
	}
}

// The log follows the first player, whose finger lands once first and once second.
func browserPads(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	tab.Play(site + "?log")
	tab.Tap("Multiplayer", "On this device")
	tab.Choose("People", "Custom", "Edges", "Start match") // wrapping edges leave time to turn
	ahead := tab.Wait(rig.Msg("start")).Dir
	turn := "down"
	if ahead == "up" || ahead == "down" {
		turn = "right"
	}
	controls := tab.WaitControls("the pads", func(cs rig.Controls) bool { _, found := cs.Find("Pad up"); return found })
	keys := func(dir string) (first, second image.Point) {
		last, _ := controls.Find("Pad " + dir)
		at := slices.IndexFunc(controls, func(c rig.Control) bool { return c.Label == last.Label })
		return tab.Center(controls[at]), tab.Center(last)
	}
	tab.Touch(keys(turn))
	tab.Lift()
	first, second := keys(ahead)
	tab.Touch(second, first)
	tab.Wait(heading(turn))
	tab.Wait(heading(ahead))
}

func browserEditor(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	tab.Play(site + "?log")
	tab.Choose("Maps", "New map")
	board := tab.Control("Board")
	middle := tab.Center(board)
	from, to := middle.Add(image.Pt(-66, -99)), middle.Add(image.Pt(66, -99))
	isWall := func(picture image.Image, at image.Point) bool {
		_, _, blue, _ := picture.At(2*at.X, 2*at.Y).RGBA()
		return blue>>8 > 90 // the floor is dark green
	}
	tab.WaitPicture(func(p image.Image) bool { return !isWall(p, from) && !isWall(p, to) })
	tab.Swipe(from, to)
	tab.WaitPicture(func(p image.Image) bool { return isWall(p, from) && isWall(p, from.Add(to).Div(2)) && isWall(p, to) })
	tab.TapAt(tab.Center(tab.Control("Undo")))
	tab.WaitPicture(func(p image.Image) bool { return !isWall(p, from) && !isWall(p, to) })

	tab.Spread(middle, 30, 120)
	tab.WaitControl("Board", func(c rig.Control) bool { return c.Value != board.Value })
	tab.Spread(middle, 120, 30)
	tab.WaitValue("Board", board.Value)
	tab.TapAt(tab.Center(tab.Control("Back"))) // which would ask if a pinch had drawn
	tab.Control("New map")
}

func browserPhoneMenus(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	tab.Play(site + "?log")
	tab.Choose("Change game", "Custom")
	tab.Choose("Classic") // which scrolls the settings out of sight
	for width := tab.Control("Width"); width.Hidden; {
		tab.Drag(image.Pt(160, 400), image.Pt(160, 250))
		was := width.Box
		width = tab.WaitControl("Width", func(c rig.Control) bool { return c.Box[1] <= was[1]-2*150 || !c.Hidden })
	}
	tab.Tap("Width")
	tab.Until(`document.activeElement == editor && editor.inputMode == "numeric"`)
	tab.Type("11")
	tab.Tap("OK")
	tab.WaitValue("Width", "11")
	tab.Until(`editor.hidden`)

	scoreByTouch(tab, site)
	tab.Tap("Player 1")
	tab.Until(`document.activeElement == editor && editor.inputMode == "text"`)
	tab.Until(`editor.offsetLeft > 0 && editor.offsetTop > 0`) // and not at the page's corner
	const name = "Zoë Яна 蛇"
	tab.Type(name)
	tab.Press("Enter")
	tab.Control(name)
	tab.Until(`document.activeElement != editor`) // which puts the soft keyboard away
}

func browserTimeline(_ *testing.T, tab *chromium.Tab, site string) {
	tab.Imitate(browserPhone)
	tab.Play(site + "?log&play&seed=1")
	tab.Swipe(image.Pt(160, 300), image.Pt(160, 240))
	tab.Tap("Replay")
	tab.Wait(rig.Screen("play"))
	tab.Wait(rig.Msg("over"))
	// The timeline lies right above the buttons.
	y := tab.Center(tab.Control("Step back")).Y - 46
	tab.Swipe(image.Pt(300, y), image.Pt(2, y))
	tab.Tap("Step forward")
	tab.Wait(func(e rig.Event) bool { return e.Msg == "step" && e.Tick == 1 })
}

func scoreByTouch(tab *chromium.Tab, site string) {
	crashUntilScored(tab, site, func() { tab.Swipe(image.Pt(160, 300), image.Pt(160, 240)) }, func() { tab.Tap("Play again") })
}
