package everyscreen_test

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// The second tap either finds the same control, which may then act again, or does nothing at all.
func TestNoDoubleTapReachesASecondControl(t *testing.T) {
	for _, size := range []fyne.Size{{Width: 390, Height: 844}, {Width: 640, Height: 720}} {
		t.Run(fmt.Sprintf("%vx%v", size.Width, size.Height), func(t *testing.T) {
			crawl(t, size, nil, (*crawler).doubleTap)
		})
	}
}

func (c *crawler) doubleTap(p path, at fyne.Position) {
	scene := c.scene()
	c.TapAt(at)
	time.Sleep(150 * time.Millisecond)
	c.App.Settle()
	stays := c.scene() == scene && c.idAt(at) == p[len(p)-1]
	scene, effects := c.scene(), c.effects()
	if c.TapAt(at); c.scene() != scene || !stays && c.effects() != effects {
		c.T.Errorf("%v: the second tap acted, and the screen says %q", p, c.Words())
	}
	c.rest()
	c.discover(p)
}

// scene changes whenever a screen, a dialog or a game comes up.
func (c *crawler) scene() int {
	return len(c.Logged("screen")) + len(c.Logged("dialog")) + len(c.Logged("start"))
}

// effects sums up what a tap can change.
func (c *crawler) effects() string {
	draft, _ := c.Profile.Draft()
	return fmt.Sprint(len(c.Logged("choose")), len(c.Logged("notice")), c.Profile.Options(), len(c.Profile.Maps()), len(c.Profile.Recent()), c.Profile.Saved() == nil, draft)
}

func (c *crawler) idAt(at fyne.Position) (id kit.ControlID) {
	for _, control := range kit.ListControls(c.Root()) {
		if control.Box.Overlaps(kit.Box{X: at.X, Y: at.Y, W: 1, H: 1}) {
			id = control.ID
		}
	}
	return id
}
