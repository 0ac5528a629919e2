package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Pad is four direction buttons, or two that turn. It steers on touch-down, by
// the nearest button, so that a thumb can be both quick and careless.
type Pad struct {
	widget.BaseWidget
	// Tint, if set, colors the arrows like a player's snake.
	Tint    *paint.SnakeColors
	onPress func(engine.Direction)
	// turns is set on a pad of two buttons.
	turns bool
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

// NewTurnPad returns a pad of two buttons. It reports [engine.Left] or
// [engine.Right], meaning the snake's own left and right.
func NewTurnPad(onPress func(side engine.Direction)) *Pad {
	p := NewPad(onPress)
	p.turns = true
	return p
}

func (p *Pad) buttons() []engine.Direction {
	if p.turns {
		return []engine.Direction{engine.Left, engine.Right}
	}
	all := engine.Directions()
	return all[:]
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
	if p.turns {
		// The two go to the ends, where thumbs are.
		box := kit.BoxOf(size).Centered(min(size.Width/2, kit.Dp(170)), min(size.Height, kit.Dp(120)))
		box.X += float32(dx) * (size.Width - box.W) / 2
		return box
	}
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
func (p *Pad) Controls() (controls []kit.ControlInfo) {
	labels := [...]msg.Text{
		engine.Up: msg.BoardPadUp(), engine.Right: msg.BoardPadRight(), engine.Down: msg.BoardPadDown(), engine.Left: msg.BoardPadLeft(),
	}
	if p.turns {
		labels[engine.Left], labels[engine.Right] = msg.BoardTurnLeft(), msg.BoardTurnRight()
	}
	for _, d := range p.buttons() {
		controls = append(controls, kit.ControlInfo{ID: kit.ControlID(labels[d].ID()), Label: labels[d], Box: p.button(d)})
	}
	return controls
}

func (p *Pad) draw(pen *paint.Pen) {
	colors, size := kit.Colors(), p.Size()
	ink := colors.Text
	if p.Tint != nil {
		ink = p.Tint.Head
	}
	for _, d := range p.buttons() {
		box := p.button(d).Inset(kit.Dp(2), kit.Dp(2))
		centre := box.Center().SubtractXY(size.Width/2, size.Height/2)
		at := paint.Point{X: float64(centre.X / size.Height), Y: float64(centre.Y / size.Height)}
		pen.Placed(at, 0, float64(box.H/size.Height), func() {
			width, radius, lip := float64(box.W/box.H), float64(min(kit.Dp(16)/box.H, 0.24)), float64(kit.Dp(3)/box.H)
			pen.Box(paint.Point{}, width, 1, radius).Fill(paint.Mix(colors.Panel, colors.Pupil, 0.35))
			pen.Box(paint.Point{Y: -lip / 2}, width, 1-lip, radius).Fill(colors.Panel)
			pen.Placed(paint.Point{Y: -lip / 2}, 0, 0.5*min(width, 1), func() { p.icon(d)(pen) })
			pen.Fill(ink)
		})
	}
}

func (p *Pad) icon(d engine.Direction) kit.Icon {
	if !p.turns {
		return kit.Chevron(d)
	}
	dx, _ := d.Delta()
	side := float64(dx)
	// An arrow that goes up, and bends to one side.
	return func(pen *paint.Pen) {
		const width, radius = 0.15, 0.3
		pen.Stroke(width, paint.Point{X: -0.35 * side, Y: 0.45}, paint.Point{X: -0.35 * side, Y: 0.15})
		pen.Arc(paint.Point{X: -0.05 * side, Y: 0.15}, radius, width, -math.Pi*(0.75+0.25*side), math.Pi/2)
		pen.Stroke(width, paint.Point{X: -0.05 * side, Y: -0.15}, paint.Point{X: 0.35 * side, Y: -0.15})
		pen.Placed(paint.Point{X: 0.28 * side, Y: -0.15}, 0, 0.9, func() { kit.Chevron(d)(pen) })
	}
}

func (p *Pad) press(at fyne.Position) {
	nearest, least := engine.Straight, float32(0)
	for _, d := range p.buttons() {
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
