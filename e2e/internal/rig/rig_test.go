//go:build linux

package rig_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/e2e/internal/rig/rigtest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func standIn(t *testing.T) rig.Options {
	t.Helper()
	path, err := filepath.Abs("testdata/standin.sh")
	if err != nil {
		t.Fatal(err)
	}
	return rig.Options{Binary: path, Screen: image.Pt(640, 480)}
}

// printed closes the stand-in's window and checks the events that it got, in order.
func printed(t *testing.T, g rigtest.Game, want ...string) {
	t.Helper()
	g.Must(g.CloseWindow())
	status, err := g.WaitExit()
	if err != nil || status != 0 {
		t.Fatalf("exit status %d, %v", status, err)
	}
	rest := g.Output()
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", text, g.Output())
		}
	}
}

func TestWaitGoesThroughTheLogAndExplainsAFailure(t *testing.T) {
	g := rigtest.Launch(t, standIn(t))
	if e := g.Wait(rig.Msg("step")); e.Head != (rig.Cell{3, 4}) || !slices.Equal(e.Food, []rig.Cell{{5, 6}}) {
		t.Errorf("first step: %v", e)
	}
	if e := g.Wait(rig.Msg("step")); e.Tick != 2 {
		t.Errorf("second step: %v", e)
	}
	g.Must(g.Kill())
	_, err := g.Game.Wait(rig.Msg("over"))
	for _, want := range []string{"killed", `"tick":2`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error lacks %q: %v", want, err)
		}
	}
}

func TestRelaunchKeepsTheDataAndCloseRemovesIt(t *testing.T) {
	g := rigtest.Launch(t, standIn(t))
	g.Must(g.Terminate())
	g.Must(g.Launch())
	if e := g.Wait(rig.Msg("start")); e.Best != 2 {
		t.Errorf("second launch: %v", e)
	}
	if usage, err := g.Usage(); err != nil || usage.CPU <= 0 || usage.RSS <= 0 {
		t.Errorf("usage %+v, %v", usage, err)
	}
	g.Must(g.Close())
	if _, err := os.Stat(g.Home); err == nil || g.Running() {
		t.Error("Close left the data or the process")
	}
}

func TestTwoGamesHaveTheirOwnKeyboards(t *testing.T) {
	american, french := rigtest.Launch(t, standIn(t)), rigtest.New(t, standIn(t))
	french.Must(french.SetLayout("fr"))
	french.Must(french.Launch())
	american.Press(rig.PositionW, "Up", rig.Keycode(9))
	french.Press(rig.PositionW)
	if french.Game.Press("w") == nil {
		t.Error("a key was pressed by its letter on another layout")
	}
	printed(t, american, "keycode 25 (keysym 0x77, w)", "Up)", "Escape)")
	printed(t, french, "keycode 25 (keysym 0x7a, z)")
}

func TestPointerFocusAndSize(t *testing.T) {
	g := rigtest.Launch(t, standIn(t))
	size := image.Pt(400, 300)
	g.Must(g.Resize(size))
	g.WaitPicture(func(picture image.Image) bool { return picture.Bounds().Size() == size })
	g.Drag(image.Pt(100, 120), image.Pt(340, 240))
	g.Must(g.Blur())
	g.Must(g.Focus())
	printed(t, g, "ButtonPress", "(100,120)", "(220,180)", "ButtonRelease", "(340,240)", "FocusOut", "FocusIn")
}
