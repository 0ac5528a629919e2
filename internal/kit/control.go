package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/msg"
)

// Sizes before zoom.
const (
	// TouchSize is the side of a control, comfortably more than a fingertip needs.
	TouchSize    = 46
	cornerRadius = 14
	ringReach    = 4
	textInset    = 16
	bareInset    = 6
)

// Item is a control that a [Menu] can focus.
type Item interface {
	fyne.Widget
	fyne.Tappable
	ControlLister
	ID() ControlID
	Label() msg.Text
	base() *control
	choose()
	// adjust changes the item's value, and reports false if it has none.
	adjust(by int) bool
}

// activate answers a tap on an item, which need not be in a menu.
func activate(item Item) {
	menu := item.base().menu
	if menu == nil {
		use(item)
		return
	}
	menu.focusTapped(item)
	menu.Choose()
}

// control is the slab, focus ring and state that all items share.
type control struct {
	widget.BaseWidget
	item             Item // that this is part of
	id               ControlID
	label            msg.Text
	menu             *Menu
	focused, hovered bool
	// primary marks a screen's main action, selected the present choice among
	// neighbours, and quiet a control that has no slab at rest.
	primary, selected, quiet bool
	slab, ring               canvas.Rectangle
}

func (c *control) extend(item Item, label msg.Text) {
	c.item, c.id, c.label = item, ControlID(label.ID()), label
	c.ExtendBaseWidget(item)
}

// TappedSecondary lets a slow press count: a phone reports it as this.
func (c *control) TappedSecondary(event *fyne.PointEvent) {
	if fyne.CurrentDevice().IsMobile() {
		c.item.Tapped(event)
	}
}

func (c *control) base() *control { return c }

// ID names the control, whatever its label says.
func (c *control) ID() ControlID { return c.id }

// Label returns the words on the control.
func (c *control) Label() msg.Text { return c.label }

func (c *control) describe(value msg.Text) []ControlInfo {
	return []ControlInfo{{ID: c.id, Label: c.label, Value: value, Box: BoxOf(c.Size()), Focused: c.focused}}
}

// HeightFor returns the control's height, which is the same at any width.
func (*control) HeightFor(float32) float32 { return Dp(TouchSize) }

// Cursor implements [desktop.Cursorable].
func (*control) Cursor() desktop.Cursor { return desktop.PointerCursor }

// MouseIn implements [desktop.Hoverable].
func (c *control) MouseIn(*desktop.MouseEvent) {
	c.hovered = true
	c.Refresh()
}

// MouseOut implements [desktop.Hoverable].
func (c *control) MouseOut() {
	c.hovered = false
	c.Refresh()
}

// MouseMoved implements [desktop.Hoverable].
func (*control) MouseMoved(*desktop.MouseEvent) {}

// Move implements [fyne.CanvasObject].
func (c *control) Move(to fyne.Position) {
	c.BaseWidget.Move(to)
	ControlsChanged()
}

var (
	labelFont  = Font{Size: 16, Bold: true}
	detailFont = Font{Size: 13, Tone: Muted, Align: fyne.TextAlignTrailing}
)
