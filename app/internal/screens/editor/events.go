package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// wheelNotch is the scrolling that makes one step of zoom. A trackpad sends it in small parts.
const wheelNotch = 25

var _ interface {
	fyne.Draggable
	fyne.Scrollable
	mobile.Touchable
	mobile.Movable
	desktop.Mouseable
	desktop.Hoverable
	desktop.Cursorable
} = (*mapCanvas)(nil)

func (*mapCanvas) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (c *mapCanvas) MouseDown(event *desktop.MouseEvent) {
	switch event.Button {
	case desktop.MouseButtonSecondary:
		c.press(event.Position, erasing)
	case desktop.MouseButtonTertiary:
		c.press(event.Position, panning)
	default:
		c.press(event.Position, drawing)
	}
}

func (c *mapCanvas) MouseUp(*desktop.MouseEvent) { c.lift() }

func (*mapCanvas) MouseIn(*desktop.MouseEvent) {}

// MouseMoved also carries the right button's strokes, which Fyne does not count as drags.
func (c *mapCanvas) MouseMoved(event *desktop.MouseEvent) {
	if c.gesture == idle || c.gesture == erasing {
		c.slide(event.Position)
	}
}

func (c *mapCanvas) MouseOut() {
	if c.gesture == erasing {
		c.lift()
	}
}

func (c *mapCanvas) Scrolled(event *fyne.ScrollEvent) {
	c.wheel += event.Scrolled.DY
	if steps := int(c.wheel / wheelNotch); steps != 0 && c.gesture == idle {
		c.wheel = 0
		c.zoom(min(max(steps, -1), 1))
		c.onView()
	}
}

func (c *mapCanvas) TouchDown(event *mobile.TouchEvent) {
	if _, known := c.fingers[event.ID]; known || len(c.fingers) == 0 {
		c.press(event.Position, drawing)
		c.fingers = map[int]fyne.Position{}
	}
	c.placeFinger(event.ID, event.Position)
}

// TouchMoved also brings back a finger that stayed down when another lifted, so
// that putting the other down again pinches instead of drawing.
func (c *mapCanvas) TouchMoved(event *mobile.TouchEvent) {
	if len(c.fingers) > 0 {
		c.placeFinger(event.ID, event.Position)
	}
}

func (c *mapCanvas) TouchUp(*mobile.TouchEvent) { c.lift() }

// TouchCancel means that the finger has left the canvas.
func (c *mapCanvas) TouchCancel(*mobile.TouchEvent) { c.lift() }

// Dragged adds up the movements, because the mobile driver's positions lag
// behind the finger. After a quick lift that driver repeats one made-up event,
// which alone has an absolute position, and sends DragEnd only afterwards.
func (c *mapCanvas) Dragged(event *fyne.DragEvent) {
	switch coasting := c.onPhone && !event.AbsolutePosition.IsZero(); {
	case coasting && !slices.Contains(c.madeUp, event):
		c.madeUp = append(c.madeUp, event)
		c.lift()
	case !coasting && c.gesture != idle && c.gesture != pinching:
		c.slide(c.at.Add(event.Dragged))
	}
}

// DragEnd must not end a new stroke when it belongs to the coasting of an old one.
func (c *mapCanvas) DragEnd() {
	if len(c.madeUp) > 0 {
		c.madeUp = c.madeUp[1:]
	} else {
		c.lift()
	}
}
