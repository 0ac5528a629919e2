package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Disc is a round button that is all picture, and lies outside any menu.
type Disc struct {
	Button
	draw func(*paint.Pen)
}

// NewDisc returns a disc, which draw fills. Its label and detail are for screen readers.
func NewDisc(id ControlID, label msg.Text, draw func(*paint.Pen), action func()) *Disc {
	d := &Disc{draw: draw}
	d.action = action
	d.extend(d, label)
	d.id = id
	return d
}

// Choose does what a tap does, for a key.
func (d *Disc) Choose() { use(d) }

// SetFocused puts a ring round the disc, or takes it away.
func (d *Disc) SetFocused(focused bool) {
	if focused != d.focused {
		d.focused = focused
		d.Refresh()
	}
}

// CreateRenderer implements [fyne.Widget].
func (d *Disc) CreateRenderer() fyne.WidgetRenderer {
	picture := NewDrawing(d.draw)
	return &Renderer{Widget: d, Parts: []fyne.CanvasObject{picture, &d.ring}, Arrange: func(size fyne.Size) {
		ControlsChanged()
		BoxOf(size).Place(picture)
		ring := BoxOf(size).Inset(-Dp(ringReach+1), -Dp(ringReach+1))
		d.ring.StrokeColor, d.ring.StrokeWidth, d.ring.CornerRadius = Colors().Text, Dp(3), ring.W/2
		if !d.focused {
			d.ring.StrokeWidth = Dp(1)
		}
		ring.Place(&d.ring)
		ShowIf(d.focused || d.hovered, &d.ring)
	}}
}
