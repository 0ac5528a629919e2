package kit_test

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
)

func hasRing(item kit.Item) bool {
	return slices.ContainsFunc(kittest.Find[*canvas.Rectangle](item), func(r kittest.Found[*canvas.Rectangle]) bool { return r.Object.StrokeWidth > 0 })
}

func isAccented(item kit.Item) bool {
	return slices.ContainsFunc(kittest.Find[*canvas.Rectangle](item), func(r kittest.Found[*canvas.Rectangle]) bool { return r.Object.FillColor == kit.Colors().Accent })
}

func TestATouchScreenShowsTheFocusOnlyForKeys(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		app.UseTouch()
		play, other := button("play").Primary(), button("other")
		menu := kit.NewMenu(play, other)
		app.Show(menu, 320, 200)
		test.Tap(other)
		if hasRing(play) || hasRing(other) {
			t.Error("a ring shows after a tap")
		}
		if menu.ShowFocus(); !hasRing(other) || hasRing(play) {
			t.Error("after a key, the ring is not on the focus alone")
		}
		if !isAccented(play) || isAccented(other) {
			t.Error("the accent is not on the primary button alone")
		}
		if test.Tap(play); hasRing(play) {
			t.Error("the ring stays after the next tap")
		}
	})
}

func TestEachHalfOfASplitCardActsAlone(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		var done []string
		card := kit.NewCard(msg.Verbatim("play"), kit.PlayIcon, func() { done = append(done, "play") })
		menu := kit.NewMenu(kit.Split(card, msg.Verbatim("setup"), kit.MoreIcon, func() { done = append(done, "setup") }))
		window := app.Show(menu, 320, 200)
		menu.Choose()
		menu.Steer(right)
		menu.Choose()
		test.TapCanvas(window.Canvas(), fyne.NewPos(240, 40))
		test.TapCanvas(window.Canvas(), fyne.NewPos(260, 40))
		if want := []string{"play", "setup", "play", "setup"}; !slices.Equal(done, want) {
			t.Errorf("done = %q, want %q", done, want)
		}
	})
}

func TestArrowsCrossBetweenColumns(t *testing.T) {
	for width, want := range map[float32]string{700: "bdcacd", 320: "bbaaab"} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			menu := kit.NewMenu(kit.Columns(kit.Column(button("a"), button("b")), kit.Column(button("c"), button("d"))))
			app.Show(menu, width, 400)
			var walk strings.Builder
			for _, d := range []engine.Direction{down, right, up, left, right, down} {
				menu.Steer(d)
				walk.WriteString(menu.Focused().Label().String())
			}
			if walk.String() != want {
				t.Errorf("at a width of %v, walk = %s, want %s", width, walk.String(), want)
			}
		})
	}
}

func TestAMeterGoesByKeysAndStraightToATappedBar(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		level := 9
		meter := kit.NewMeter(msg.Verbatim("Music"), nil, 10, func() int { return level }, func(n int) { level = n })
		menu := kit.NewMenu(meter)
		app.Show(menu, 320, 200)
		bars := kittest.Find[*canvas.Raster](meter)[0].Box
		tap := func(share float32) func() {
			return func() { test.TapAt(meter, fyne.NewPos(bars.X+share*bars.W-meter.Position().X, 20)) }
		}
		steer := func(d engine.Direction) func() { return func() { menu.Steer(d) } }
		for i, tc := range []struct {
			do   func()
			want int
		}{{steer(right), 10}, {steer(right), 10}, {menu.Choose, 0}, {steer(left), 0}, {tap(0.5), 5}, {tap(-0.6), 5}, {tap(1.05), 10}, {tap(-0.05), 0}} {
			if tc.do(); level != tc.want {
				t.Errorf("step %d: level = %d, want %d", i, level, tc.want)
			}
		}
	})
}
