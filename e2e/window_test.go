//go:build linux

package e2e

import (
	"image"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
)

// The screen is large enough for the game to zoom, which is what made Fyne forget the size.
func TestLeavingFullScreenRestoresTheWindow(t *testing.T) {
	t.Parallel()
	options := desktop
	options.Screen = image.Pt(960, 540)
	p := newPlayer(t, options, profile.Profile{})
	p.play("--play")
	window := image.Rect(70, 40, 70+300, 40+340)
	p.Must(p.Resize(window.Size()))
	p.Must(p.MoveWindow(window.Min))
	for range 2 {
		for _, want := range []image.Rectangle{{Max: options.Screen}, window} {
			p.Press("F11")
			p.Wait(func(e rig.Event) bool { return e.Msg == "controls" && e.Width == want.Dx() && e.Height == want.Dy() })
			p.settle()
			p.Must(p.WaitBounds(want))
		}
	}
}

func TestTheWindowComesBackAtItsSizeAndOpensAFile(t *testing.T) {
	t.Parallel()
	options := desktop
	options.Screen = image.Pt(500, 400)
	p := newPlayer(t, options, profile.Profile{})
	relaunch := func(size image.Point, args ...string) {
		t.Helper()
		p.Must(p.Resize(size))
		p.Wait(func(e rig.Event) bool { return e.Msg == "controls" && e.Width == size.X && e.Height == size.Y })
		p.settle()
		p.quit()
		p.play(args...)
	}
	path, _ := p.shortGame()
	p.play("--play")
	relaunch(image.Pt(420, 250), path)
	p.Must(p.WaitBounds(image.Rect(0, 0, 420, 250)))
	// As if the window had been on a larger screen. A title bar of 40 points is allowed for.
	relaunch(image.Pt(700, 600), "--play")
	p.Must(p.WaitBounds(image.Rect(0, 0, 500, 380)))
}
