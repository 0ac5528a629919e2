package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Choice is a labelled value that steps left and right. It keeps no value of
// its own, so choices that depend on each other always agree.
type Choice struct {
	control
	value func() msg.Text
	step  func(by int)
	edit  func()
	icon  Icon
}

// NewChoice returns a choice that shows value and calls step with -1 or 1.
func NewChoice(label msg.Text, value func() msg.Text, step func(by int)) *Choice {
	c := &Choice{value: value, step: step}
	c.extend(c, label)
	return c
}

// NewOptions returns a choice that goes round a list. A present value that is
// not in the list is shown, and steps to one of its ends.
func NewOptions[T comparable](label msg.Text, options []T, name func(T) msg.Text, get func() T, set func(T)) *Choice {
	return NewChoice(label, func() msg.Text { return name(get()) }, func(by int) {
		at := slices.Index(options, get())
		if at < 0 && by < 0 {
			at = 0
		}
		set(options[(at+by+len(options))%len(options)])
	})
}

// WithEditor makes choosing the item call edit, instead of stepping forwards.
func (c *Choice) WithEditor(edit func()) *Choice {
	c.edit = edit
	return c
}

// WithIcon adds a small icon before the label.
func (c *Choice) WithIcon(icon Icon) *Choice {
	c.icon = icon
	return c
}

// WithID names a choice that has no label.
func (c *Choice) WithID(id ControlID) *Choice {
	c.id = id
	return c
}

// Controls implements [ControlLister].
func (c *Choice) Controls() []ControlInfo { return c.describe(c.value()) }

// Tapped implements [fyne.Tappable].
func (c *Choice) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	_, less, value, _ := c.zones(BoxOf(c.Size()))
	c.menu.focusTapped(c)
	switch x := event.Position.X; {
	case x >= less.X && x < value.X:
		c.menu.Steer(engine.Left)
	case x >= value.X+value.W:
		c.menu.Steer(engine.Right)
	default:
		c.menu.Choose()
	}
}

func (c *Choice) choose() {
	if c.edit != nil {
		c.edit()
		return
	}
	c.adjust(1)
}

func (c *Choice) adjust(by int) bool {
	c.step(by)
	c.menu.Refresh()
	return true
}

// zones divides the choice. Without a label, the value takes the whole width.
func (c *Choice) zones(box Box) (label, less, value, more Box) {
	if !c.label.IsEmpty() {
		needed := labelFont.Width(c.label.String()) + labelIndent(c.icon != nil)
		label = box.CutLeft(max(box.W-Dp(216), box.W*0.35, min(box.W*0.45, needed)))
	}
	less, more = box.CutLeft(Dp(44)), box.CutRight(Dp(44))
	return label, less, box, more
}

// CreateRenderer implements [fyne.Widget].
func (c *Choice) CreateRenderer() fyne.WidgetRenderer {
	arrow := func(d engine.Direction) *canvas.Raster {
		return NewDrawing(func(pen *paint.Pen) { Chevron(d).draw(pen, c.ink(Accent)) })
	}
	label, value, less, more := new(Line), new(Line), arrow(engine.Left), arrow(engine.Right)
	icon := c.newIcon(c.icon)
	return &Renderer{
		Widget: c,
		Parts:  []fyne.CanvasObject{&c.ring, &c.slab, icon, label, less, value, more},
		Arrange: func(size fyne.Size) {
			c.arrangeSlab(BoxOf(size))
			labelBox, lessBox, valueBox, moreBox := c.zones(BoxOf(size))
			placeIcon(icon, &labelBox)
			c.write(label, labelFont, c.label, labelBox)
			c.write(value, Body, c.value(), valueBox.Inset(-Dp(12), 0))
			lessBox.Centered(Dp(16), Dp(16)).Place(less)
			moreBox.Centered(Dp(16), Dp(16)).Place(more)
		},
	}
}
