//go:build linux

package e2e

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

var phoneWindow = rig.PhonePixels(390, 844)

// onUprightPhone starts the game for someone who has stored nothing, and taps Play.
func onUprightPhone(p player, flags ...string) (view rig.Event) {
	p.t.Helper()
	p.Must(p.Launch(flags...))
	p.Must(p.Resize(phoneWindow))
	p.Tap("Play")
	p.Wait(rig.Msg("start"))
	return p.Wait(rig.Msg("view"))
}

func boardOf(view rig.Event) image.Rectangle {
	return image.Rect(view.Box[0], view.Box[1], view.Box[2], view.Box[3])
}

func TestANewPlayersBoardFillsAnUprightPhone(t *testing.T) {
	t.Parallel()
	p := player{rigtest.New(t, phone), t}
	expectFilled(t, onUprightPhone(p), phoneWindow)
}

func browserFirstBoard(t *testing.T, tab *chromium.Tab, site string) {
	screen := image.Pt(390, 844)
	tab.Imitate(chromium.Phone{Size: screen, Density: 1})
	tab.Play(site + "?log")
	tab.Tap("Play")
	expectFilled(t, tab.Wait(rig.Msg("view")), screen)
}

func expectFilled(t *testing.T, view rig.Event, screen image.Point) {
	t.Helper()
	board := boardOf(view)
	share := 100 * board.Dx() * board.Dy() / (screen.X * screen.Y)
	if share < 60 || view.Following || !board.In(image.Rectangle{Max: screen}) {
		t.Errorf("the board covers %d%% of the screen: %v", share, view)
	}
	t.Logf("the board covers %d%% of the screen", share)
}

func TestALargeLevelIsFollowedWithCellsOfTwelvePoints(t *testing.T) {
	t.Parallel()
	p := player{rigtest.New(t, phone), t}
	level := engine.OpenMap(engine.Size{Width: 92, Height: 66})
	level.Name, level.Walls = "Field", []engine.Cell{{X: 3, Y: 3}}
	file, err := mapfile.Encode(level)
	p.Must(err)
	path := filepath.Join(p.Home, "field"+mapfile.Extension)
	p.Must(os.WriteFile(path, file, 0o600))

	view := onUprightPhone(p, "--map", path)
	if view.Cell < 12 || !view.Following || !boardOf(view).In(image.Rectangle{Max: phoneWindow}) {
		t.Errorf("the view is %v", view)
	}
	t.Logf("a cell has %v points", view.Cell)
	p.Drag(phoneWindow.Div(2), phoneWindow.Div(2).Add(strokes["left"]))
	p.Wait(heading("left"))
}
