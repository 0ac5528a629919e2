package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Pad is four direction buttons. It steers on touch-down, by the nearest
// button, so that a thumb can be both quick and careless.
type Pad struct {
	widget.BaseWidget
	// Tint, if set, colors the arrows like a player's snake.
	Tint    *paint.SnakeColors
	onPress func(engine.Direction)
}

var _ interface {
	mobile.Touchable
	desktop.Mouseable
	fyne.Draggable
} = (*Pad)(nil)

// NewPad returns a pad that reports each press.
func NewPad(onPress func(engine.Direction)) *Pad {
	p := &Pad{onPress: onPress}
	p.ExtendBaseWidget(p)
	return p
}

// CreateRenderer implements [fyne.Widget].
func (p *Pad) CreateRenderer() fyne.WidgetRenderer {
	picture := kit.NewDrawing(p.draw)
	return &kit.Renderer{Widget: p, Parts: []fyne.CanvasObject{picture}, Arrange: picture.Resize}
}

// button returns a button's place: in a cross, or in two rows if the pad is
// too low for three.
func (p *Pad) button(d engine.Direction) kit.Box {
	size := p.Size()
	dx, dy := d.Delta()
	rows, y := float32(3), float32(dy)
	if size.Height < 3*kit.Dp(kit.TouchSize) {
		rows, y = 2, 0.5
		if d == engine.Up {
			y = -0.5
		}
	}
	high := min(size.Height/rows, size.Width/3, kit.Dp(72))
	wide := min(size.Width/3, high*(4-rows)*1.1, kit.Dp(84))
	box := kit.BoxOf(size).Centered(wide, high)
	box.X, box.Y = box.X+float32(dx)*wide, box.Y+y*high
	return box
}

// Controls implements [kit.ControlLister].
func (p *Pad) Controls() (spots []kit.ControlInfo) {
	for _, d := range engine.Directions() {
		spots = append(spots, kit.ControlInfo{Label: msg.TODO("Pad " + d.String()), Box: p.button(d)})
	}
	return spots
}

func (p *Pad) draw(pen *paint.Pen) {
	colors, size := kit.Colors(), p.Size()
	ink := colors.Text
	if p.Tint != nil {
		ink = p.Tint.Head
	}
	for _, d := range engine.Directions() {
		box := p.button(d).Inset(kit.Dp(2), kit.Dp(2))
		centre := box.Center().SubtractXY(size.Width/2, size.Height/2)
		at := paint.Point{X: float64(centre.X / size.Height), Y: float64(centre.Y / size.Height)}
		pen.Placed(at, 0, float64(box.H/size.Height), func() {
			pen.Box(paint.Point{}, float64(box.W/box.H), 1, 0.24).Fill(colors.Panel)
			pen.Placed(paint.Point{}, 0, 0.5, func() { kit.Chevron(d)(pen) })
			pen.Fill(ink)
		})
	}
}

func (p *Pad) press(at fyne.Position) {
	nearest, least := engine.Straight, float32(0)
	for _, d := range engine.Directions() {
		way := p.button(d).Center().Subtract(at)
		if distance := way.X*way.X + way.Y*way.Y; nearest == engine.Straight || distance < least {
			nearest, least = d, distance
		}
	}
	p.onPress(nearest)
}

// TouchDown implements [mobile.Touchable].
func (p *Pad) TouchDown(event *mobile.TouchEvent) { p.press(event.Position) }

// TouchUp implements [mobile.Touchable].
func (*Pad) TouchUp(*mobile.TouchEvent) {}

// TouchCancel implements [mobile.Touchable].
func (*Pad) TouchCancel(*mobile.TouchEvent) {}

// MouseDown implements [desktop.Mouseable].
func (p *Pad) MouseDown(event *desktop.MouseEvent) { p.press(event.Position) }

// MouseUp implements [desktop.Mouseable].
func (*Pad) MouseUp(*desktop.MouseEvent) {}

// Dragged keeps a thumb that slips on a button from also counting as a swipe.
func (*Pad) Dragged(*fyne.DragEvent) {}

// DragEnd implements [fyne.Draggable].
func (*Pad) DragEnd() {}

// Spots returns [Pad.Controls].
//
// Deprecated: Use Controls.
func (p *Pad) Spots() []kit.ControlInfo { return p.Controls() }
