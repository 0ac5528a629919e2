package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/paint"
)

// Scrim dims what lies under it, and keeps every kind of pointer event from
// reaching it.
type Scrim struct {
	widget.BaseWidget
	opacity float64
}

var _ interface {
	fyne.Tappable
	fyne.Draggable
	fyne.Scrollable
	mobile.Touchable
	desktop.Hoverable
} = (*Scrim)(nil)

// NewScrim returns a scrim of the background's color. At 0 it is invisible.
func NewScrim(opacity float64) *Scrim {
	s := &Scrim{opacity: opacity}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements [fyne.Widget].
func (s *Scrim) CreateRenderer() fyne.WidgetRenderer {
	veil := new(canvas.Rectangle)
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{veil}, Arrange: func(size fyne.Size) {
		veil.FillColor = paint.Faded(Colors().Background, s.opacity)
		veil.Resize(size)
	}}
}

// Tapped is swallowed.
func (*Scrim) Tapped(*fyne.PointEvent) {}

// Dragged is swallowed.
func (*Scrim) Dragged(*fyne.DragEvent) {}

// DragEnd is swallowed.
func (*Scrim) DragEnd() {}

// Scrolled is swallowed.
func (*Scrim) Scrolled(*fyne.ScrollEvent) {}

// TouchDown is swallowed.
func (*Scrim) TouchDown(*mobile.TouchEvent) {}

// TouchUp is swallowed.
func (*Scrim) TouchUp(*mobile.TouchEvent) {}

// TouchCancel is swallowed.
func (*Scrim) TouchCancel(*mobile.TouchEvent) {}

// MouseIn is swallowed.
func (*Scrim) MouseIn(*desktop.MouseEvent) {}

// MouseMoved is swallowed.
func (*Scrim) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is swallowed.
func (*Scrim) MouseOut() {}
