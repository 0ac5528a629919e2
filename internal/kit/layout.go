package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Gap is the usual space between neighbours, before zoom.
const Gap = 9

// heightFitter is an object whose height depends on its width, as that of
// wrapped text does. Fyne's MinSize cannot say that.
type heightFitter interface{ HeightFor(width float32) float32 }

type fittingLayout interface {
	heightFor(objects []fyne.CanvasObject, width float32) float32
}

// HeightFor returns the height that an object needs at a width.
func HeightFor(object fyne.CanvasObject, width float32) float32 {
	switch o := object.(type) {
	case heightFitter:
		return o.HeightFor(width)
	case *fyne.Container:
		if layout, ok := o.Layout.(fittingLayout); ok {
			return layout.heightFor(o.Objects, width)
		}
	}
	return object.MinSize().Height
}

// unbounded gives a layout no minimum size, for the reason given at [Renderer].
type unbounded struct{}

func (unbounded) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Arranged returns a container whose objects are placed by a function.
func Arranged(arrange func(Box), objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &funcLayout{arrange: arrange}, Objects: objects}
}

type funcLayout struct {
	unbounded
	arrange func(Box)
}

func (l *funcLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width > 0 && size.Height > 0 {
		l.arrange(BoxOf(size))
	}
}

// Column stacks objects at full width, each as tall as it needs.
func Column(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{gap: Gap}, objects...)
}

// Lines is a [Column] without gaps, for text that belongs together.
func Lines(objects ...fyne.CanvasObject) *fyne.Container { return container.New(column{}, objects...) }

type column struct {
	unbounded
	gap float32
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest := BoxOf(size)
	for _, object := range objects {
		if object.Visible() {
			rest.CutTop(HeightFor(object, size.Width)).Place(object)
			rest.CutTop(Dp(c.gap))
		}
	}
}

func (c column) heightFor(objects []fyne.CanvasObject, width float32) float32 {
	var height float32
	for _, object := range objects {
		if object.Visible() {
			height += HeightFor(object, width) + Dp(c.gap)
		}
	}
	return max(height-Dp(c.gap), 0)
}

// Tall gives objects a fixed height, before zoom. With none, it is a space.
func Tall(height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(tall{height: height}, objects...)
}

type tall struct {
	unbounded
	height float32
}

func (tall) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		BoxOf(size).Place(object)
	}
}

func (t tall) heightFor([]fyne.CanvasObject, float32) float32 { return Dp(t.height) }
