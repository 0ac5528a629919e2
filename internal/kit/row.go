package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Row sets objects side by side. Their widths are equal, unless a button's
// label needs more.
func Row(objects ...fyne.CanvasObject) *fyne.Container { return container.New(row{}, objects...) }

type row struct {
	unbounded
	// split joins two objects into one slab, as [Split] does.
	split bool
}

func (r row) widths(objects []fyne.CanvasObject, width float32) []float32 {
	if r.split {
		return []float32{width - Dp(splitWidth), Dp(splitWidth)}
	}
	room := width - Dp(Gap)*float32(len(objects)-1)
	share := room / float32(len(objects))
	widths := make([]float32, len(objects))
	var total float32
	for i, object := range objects {
		widths[i] = share
		if button, ok := object.(*Button); ok && button.isBare() {
			widths[i] = max(labelFont.Width(button.label.String())+2*Dp(bareInset), Dp(TouchSize))
		}
		total += widths[i]
	}
	equal := !slices.ContainsFunc(widths, func(w float32) bool { return w > share })
	for i := range widths {
		if widths[i] *= room / total; equal {
			widths[i] = share
		}
	}
	return widths
}

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := BoxOf(size)
	for i, width := range r.widths(objects, size.Width) {
		rest.CutLeft(width).Place(objects[i])
		if !r.split {
			rest.CutLeft(Dp(Gap))
		}
	}
}

func (r row) heightFor(objects []fyne.CanvasObject, width float32) (height float32) {
	for i, width := range r.widths(objects, width) {
		height = max(height, HeightFor(objects[i], width))
	}
	return height
}

// Flow is a [Row] of buttons that takes more rows if they would be too narrow to touch.
func Flow(objects ...fyne.CanvasObject) *fyne.Container { return container.New(flow{}, objects...) }

type flow struct{ unbounded }

const flowGap = 4

func (flow) perRow(count int, width float32) int {
	return min(count, max(1, int((width+Dp(flowGap))/Dp(44+flowGap))))
}

func (f flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := BoxOf(size).Inset(-Dp(flowGap)/2, 0)
	for line := range slices.Chunk(objects, f.perRow(len(objects), size.Width)) {
		strip := rest.CutTop(Dp(TouchSize))
		for _, object := range line {
			strip.CutLeft(rest.W/float32(len(line))).Inset(Dp(flowGap)/2, 0).Place(object)
		}
		rest.CutTop(Dp(flowGap))
	}
}

func (f flow) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	perRow := f.perRow(len(objects), width)
	return float32((len(objects)+perRow-1)/perRow)*Dp(TouchSize+flowGap) - Dp(flowGap)
}
