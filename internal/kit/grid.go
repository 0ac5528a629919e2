package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Grid sets objects in equal columns, at least minWidth wide before zoom. It
// takes as few rows as it can, and then as few columns, so that the rows come
// out even. Arrow keys walk it as it looks.
func Grid(minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{minWidth: minWidth}, objects...)
}

// Gallery is a [Grid] whose columns depend on the width alone, for a list that
// may be short or long.
func Gallery(minWidth float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(grid{minWidth: minWidth, keepColumns: true}, objects...)
}

type grid struct {
	unbounded
	minWidth    float32
	keepColumns bool
}

// rows divides the objects on show, and returns the width of each.
func (g grid) rows(objects []fyne.CanvasObject, width float32) ([][]fyne.CanvasObject, float32) {
	shown := slices.DeleteFunc(slices.Clone(objects), func(o fyne.CanvasObject) bool { return !o.Visible() })
	columns := max(1, int((width+Dp(Gap))/Dp(g.minWidth+Gap)))
	if count := len(shown); count > 0 && !g.keepColumns {
		rows := (count + columns - 1) / columns
		columns = (count + rows - 1) / rows
	}
	return slices.Collect(slices.Chunk(shown, columns)), (width+Dp(Gap))/float32(columns) - Dp(Gap)
}

func tallest(objects []fyne.CanvasObject, width float32) (height float32) {
	for _, object := range objects {
		height = max(height, HeightFor(object, width))
	}
	return height
}

func (g grid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := BoxOf(size)
	rows, width := g.rows(objects, size.Width)
	for _, row := range rows {
		strip := rest.CutTop(tallest(row, width))
		for _, object := range row {
			strip.CutLeft(width).Place(object)
			strip.CutLeft(Dp(Gap))
		}
		rest.CutTop(Dp(Gap))
	}
}

func (g grid) heightFor(objects []fyne.CanvasObject, width float32) (height float32) {
	rows, each := g.rows(objects, width)
	for _, row := range rows {
		height += tallest(row, each) + Dp(Gap)
	}
	return max(height-Dp(Gap), 0)
}

// itemRows is [rowsOf] for a grid.
func (g grid) itemRows(objects []fyne.CanvasObject, width float32) (itemRows [][]Item) {
	rows, _ := g.rows(objects, width)
	for _, row := range rows {
		var items []Item
		for _, object := range row {
			items = append(items, slices.Concat(rowsOf(object)...)...)
		}
		if len(items) > 0 {
			itemRows = append(itemRows, items)
		}
	}
	return itemRows
}
