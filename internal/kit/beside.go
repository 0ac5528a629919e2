package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Beside sets a picture of a fixed size, before zoom, to the left of some content.
func Beside(picture fyne.CanvasObject, width, height float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(beside{width: width, height: height}, picture, content)
}

type beside struct {
	unbounded
	width, height float32
}

func (b beside) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	box := BoxOf(size)
	box.CutLeft(Dp(b.width)).Centered(Dp(b.width), Dp(b.height)).Place(objects[0])
	box.CutLeft(Dp(Gap))
	box.Place(objects[1])
}

func (b beside) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	return max(Dp(b.height), HeightFor(objects[1], width-Dp(b.width+Gap)))
}
