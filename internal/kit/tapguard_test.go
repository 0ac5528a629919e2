package kit_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
)

func TestOnlyTheSecondTapOfADoubleTapIsIgnored(t *testing.T) {
	first, far := fyne.NewPos(50, 20), fyne.NewPos(250, 20)
	for name, tc := range map[string]struct {
		repeating bool
		wait      time.Duration
		at        fyne.Position
		want      int
	}{
		"a double tap":                     {wait: 150 * time.Millisecond, at: first, want: 1},
		"a slow and shaky one":             {wait: kit.DoubleTapTime - time.Millisecond, at: first.AddXY(20, 10), want: 1},
		"a later tap":                      {wait: kit.DoubleTapTime, at: first, want: 2},
		"a quick tap elsewhere":            {at: far, want: 2},
		"quick taps on a repeating button": {repeating: true, at: first, want: 2},
	} {
		t.Run(name, func(t *testing.T) {
			kittest.Run(t, func(t *testing.T, app *kittest.App) {
				taps := 0
				button := kit.NewButton(msg.CommonOk(), func() { taps++ })
				if tc.repeating {
					button.Repeating()
				}
				root := kit.Arranged(func(box kit.Box) { box.Place(button) }, button)
				root.Add(kit.NewTapGuard(root))
				canvas := app.Show(root, 300, 46).Canvas()
				test.TapCanvas(canvas, first)
				time.Sleep(tc.wait)
				if test.TapCanvas(canvas, tc.at); taps != tc.want {
					t.Errorf("%d taps counted, want %d", taps, tc.want)
				}
			})
		})
	}
}

func TestAFingerThatCameDownOnTheGuardLiftsFromIt(t *testing.T) {
	kittest.Run(t, func(t *testing.T, _ *kittest.App) {
		guard := kit.NewTapGuard(kit.Column())
		kit.NoteTap(new(fyne.PointEvent))
		kit.IgnoreSecondTap()
		time.Sleep(kit.DoubleTapTime - time.Millisecond)
		guard.TouchDown(nil)
		if time.Sleep(100 * time.Millisecond); !guard.Visible() {
			t.Error("the guard went from under the finger")
		}
		if guard.TouchUp(nil); guard.Visible() {
			t.Error("the guard outlasted the finger")
		}
	})
}
