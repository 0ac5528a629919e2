package kit

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Sizes before zoom.
const (
	narrowestColumn = 290
	columnGap       = 20
)

// FitsColumns reports whether [Columns] would stand side by side in a width.
func FitsColumns(width float32) bool { return width >= Dp(2*narrowestColumn+columnGap) }

// Columns sets two columns side by side where there is room, and otherwise
// one under the other. Up and Down go through the first and then the second,
// and Left and Right cross over if they are directly in a [Menu].
func Columns(first, second fyne.CanvasObject) *fyne.Container {
	return container.New(columns{stacks: true}, first, second)
}

// SideBySide is [Columns] at any width.
func SideBySide(left, right fyne.CanvasObject) *fyne.Container {
	return container.New(columns{}, left, right)
}

type columns struct {
	unbounded
	stacks bool
}

func (c columns) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if c.stacks && !FitsColumns(size.Width) {
		column{gap: Gap}.Layout(objects, size)
		return
	}
	width := (size.Width - Dp(columnGap)) / 2
	for i, object := range objects {
		Box{X: float32(i) * (size.Width - width), W: width, H: HeightFor(object, width)}.Place(object)
	}
}

func (c columns) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	if c.stacks && !FitsColumns(width) {
		return column{gap: Gap}.heightFor(objects, width)
	}
	return tallest(objects, (width-Dp(columnGap))/2)
}

// across returns the nearest item in the column to one side of the focus, if there is one.
func (m *Menu) across(dx int) Item {
	var items []Item
	for _, object := range m.column.Objects {
		pair, ok := object.(*fyne.Container)
		if !ok {
			continue
		}
		if _, isColumns := pair.Layout.(columns); !isColumns || pair.Objects[1].Position().X == 0 {
			continue
		}
		to := (dx + 1) / 2
		if _, holdsFocus := placeOf(m.focus, pair.Objects[1-to]); holdsFocus {
			items = slices.Concat(rowsOf(pair.Objects[to])...)
		}
	}
	if len(items) == 0 {
		return nil
	}
	from, _ := placeOf(m.focus, m.column)
	distance := func(item Item) float64 {
		place, _ := placeOf(item, m.column)
		return math.Hypot(float64(place.X-from.X)/4, float64(place.Y-from.Y)) // the same height matters most
	}
	return slices.MinFunc(items, func(a, b Item) int { return cmp.Compare(distance(a), distance(b)) })
}
