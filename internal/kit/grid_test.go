package kit_test

import (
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

func tiles(labels string, chosen *string) (objects []fyne.CanvasObject) {
	for label := range strings.SplitSeq(labels, "") {
		objects = append(objects, kit.NewTile(msg.Verbatim(label), new(canvas.Rectangle), func() { *chosen = label }))
	}
	return objects
}

func TestArrowsWalkAGridAsItLooks(t *testing.T) {
	for _, tc := range []struct {
		name  string
		grid  func(float32, ...fyne.CanvasObject) *fyne.Container
		width float32
		want  string
	}{
		{"three columns", kit.Grid, 260, "bebcebe"},
		{"four would fit, but three are more even", kit.Grid, 340, "bebcebe"},
		{"a gallery keeps its four", kit.Gallery, 340, "beabeae"},
		{"one row", kit.Grid, 600, "bbbcccc"},
	} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			menu := kit.NewMenu(tc.grid(70, tiles("abcde", new(string))...))
			app.Show(menu, tc.width, 568)
			var walk strings.Builder
			for _, d := range []engine.Direction{right, down, up, right, down, up, up} {
				menu.Steer(d)
				walk.WriteString(menu.Focused().Label().String())
			}
			if walk.String() != tc.want {
				t.Errorf("%s: walk = %s, want %s", tc.name, walk.String(), tc.want)
			}
		})
	}
}

func TestATileIsChosenByKeyAndByTouch(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		var chosen string
		objects := tiles("ab", &chosen)
		menu := kit.NewMenu(kit.Grid(70, objects...))
		app.Show(menu, 320, 568)
		if menu.Choose(); chosen != "a" {
			t.Errorf("Enter chose %q", chosen)
		}
		if test.Tap(objects[1].(*kit.Tile)); chosen != "b" || menu.Focused().Label().String() != "b" {
			t.Errorf("a tap chose %q", chosen)
		}
	})
}
