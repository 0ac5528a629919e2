package kit_test

import (
	"fmt"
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

const up, right, down, left = engine.Up, engine.Right, engine.Down, engine.Left

func button(label string) *kit.Button { return kit.NewButton(msg.Verbatim(label), func() {}) }

func TestArrowsWalkTheMenuAsItLooks(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		hidden := button("hidden")
		hidden.Hide()
		menu := kit.NewMenu(button("a"), hidden, kit.Row(button("b"), button("c")), kit.NewLine(kit.Body, msg.Verbatim("text")), kit.Row(button("d"), button("e")))
		app.Show(menu, 320, 568)
		var walk []string
		for _, d := range []engine.Direction{down, right, down, right, left, down, up, up} {
			menu.Steer(d)
			walk = append(walk, menu.Focused().Label().String())
		}
		if got := strings.Join(walk, ""); got != "bcedeadb" {
			t.Errorf("walk = %s", got)
		}
	})
}

func TestTheFocusIsAlwaysInSight(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		var content []fyne.CanvasObject
		for i := range 20 {
			content = append(content, button(fmt.Sprint(i)))
		}
		menu := kit.NewMenu(content...)
		app.Show(menu, 320, 200)
		for _, d := range slices.Concat(slices.Repeat([]engine.Direction{down}, 25), slices.Repeat([]engine.Direction{up}, 25)) {
			menu.Steer(d)
			for _, item := range kittest.Find[kit.Item](menu) {
				if item.Object == menu.Focused() && (item.Box.Y < 0 || item.Box.Y+item.Box.H > 200) {
					t.Fatalf("%s is at %v", item.Object.Label(), item.Box)
				}
			}
		}
	})
}

func TestArrowsScrollToTextBelowTheLastItem(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		menu := kit.NewMenu(button("only"), kit.Tall(400), kit.NewLine(kit.Body, msg.Verbatim("the end")))
		app.Show(menu, 320, 200)
		for range 4 {
			menu.Steer(down)
		}
		if end := kittest.Find[*kit.Text](menu)[0].Box; end.Y+end.H > 200 {
			t.Errorf("the last line is at %v", end)
		}
	})
}

func TestNewContentKeepsTheFocusOnTheSameItem(t *testing.T) {
	kittest.Run(t, func(t *testing.T, _ *kittest.App) {
		menu := kit.NewMenu(button("a"), button("b"), button("c"))
		menu.Steer(down)
		for _, tc := range []struct{ labels, want string }{{"x a b c", "b"}, {"x a c", "c"}, {"c c c", "c"}, {"y", "y"}} {
			var content []fyne.CanvasObject
			for label := range strings.FieldsSeq(tc.labels) {
				content = append(content, button(label))
			}
			if menu.Set(content...); menu.Focused().Label().String() != tc.want {
				t.Errorf("in %q the focus is on %s, want %s", tc.labels, menu.Focused().Label(), tc.want)
			}
		}
	})
}

func TestValuesChangeByKeyAndByTouch(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		value, on := 7, false
		choice := kit.NewOptions(msg.Verbatim("Apples"), []int{1, 3, 5}, func(n int) msg.Text { return msg.Verbatim(fmt.Sprint(n)) }, func() int { return value }, func(n int) { value = n })
		lever := kit.NewSwitch(msg.Verbatim("Pad"), func() bool { return on }, func(v bool) { on = v })
		menu := kit.NewMenu(choice, lever)
		app.Show(menu, 320, 200)
		arrows := kittest.Find[*canvas.Raster](choice)
		tap := func(arrow int) func() {
			return func() { test.TapAt(choice, arrows[arrow].Box.Center().Subtract(choice.Position())) }
		}
		for i, tc := range []struct {
			do   func()
			want int
		}{{func() { menu.Steer(left) }, 5}, {func() { menu.Steer(right) }, 1}, {menu.Choose, 3}, {tap(0), 1}, {tap(1), 3}} {
			if tc.do(); value != tc.want {
				t.Errorf("step %d: value = %d, want %d", i, value, tc.want)
			}
		}
		if test.Tap(lever); !on || menu.Focused() != kit.Item(lever) {
			t.Error("a tap did not turn the switch on and focus it")
		}
	})
}

func lines(root fyne.CanvasObject) (texts []string) {
	for _, line := range kittest.Find[*canvas.Text](root) {
		texts = append(texts, line.Object.Text)
	}
	return texts
}

func TestTextStaysInsideItsBox(t *testing.T) {
	family := "👨‍👩‍👧"
	for _, tc := range []struct {
		name string
		text *kit.Text
		want []string
	}{
		{"words", kit.NewParagraph(kit.Body, msg.Verbatim("one two three four five")), []string{"one two three", "four five"}},
		{"phrases", kit.NewParagraph(kit.Body, msg.Verbatim("Rush · edges wrap")), []string{"Rush", "edges wrap"}},
		{"new lines", kit.NewParagraph(kit.Body, msg.Verbatim("a\nb")), []string{"a", "b"}},
		{"one long word", kit.NewParagraph(kit.Body, msg.Verbatim(strings.Repeat("m", 10))), []string{"mmmmmmm", "mmm"}},
		{"a line", kit.NewLine(kit.Body, msg.Verbatim(strings.Repeat("m", 30))), []string{strings.Repeat("m", 10) + "…"}},
	} {
		kittest.Run(t, func(t *testing.T, app *kittest.App) {
			app.Show(tc.text, 110, 100)
			if got := lines(tc.text); !slices.Equal(got, tc.want) {
				t.Errorf("%s: lines = %q, want %q", tc.name, got, tc.want)
			}
		})
	}
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		text := kit.NewLine(kit.Body, msg.Verbatim(strings.Repeat(family, 30)))
		app.Show(text, 110, 100)
		if rest := strings.ReplaceAll(lines(text)[0], family, ""); rest != "…" {
			t.Errorf("a character was split, leaving %q", rest)
		}
	})
}

func TestAFooterStaysInSightAndIsReachedByArrows(t *testing.T) {
	kittest.Run(t, func(t *testing.T, app *kittest.App) {
		menu, play := kit.NewMenu(), button("play")
		menu.SetWithFooter([]fyne.CanvasObject{button("a"), kit.Tall(400), button("b")}, play)
		app.Show(menu, 320, 200)
		for _, want := range []string{"b", "play", "a"} {
			menu.Steer(down)
			box := kittest.Find[*kit.Button](menu)[2].Box
			if got := menu.Focused().Label().String(); got != want || box.Y < 100 || box.Y+box.H > 200 {
				t.Errorf("the focus is on %s, want %s; the footer is at %v", got, want, box)
			}
		}
	})
}
