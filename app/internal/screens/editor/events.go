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
	desktop.Mouseable
	desktop.Hoverable
	desktop.Cursorable
} = (*easel)(nil)

func (*easel) Cursor() desktop.Cursor { return desktop.CrosshairCursor }

func (e *easel) MouseDown(event *desktop.MouseEvent) {
	switch event.Button {
	case desktop.MouseButtonSecondary:
		e.press(event.Position, erasing)
	case desktop.MouseButtonTertiary:
		e.press(event.Position, panning)
	default:
		e.press(event.Position, drawing)
	}
}

func (e *easel) MouseUp(*desktop.MouseEvent) { e.lift() }

func (*easel) MouseIn(*desktop.MouseEvent) {}

// MouseMoved also carries the right button's strokes, which Fyne does not count as drags.
func (e *easel) MouseMoved(event *desktop.MouseEvent) {
	if e.gesture == idle || e.gesture == erasing {
		e.slide(event.Position)
	}
}

func (e *easel) MouseOut() {
	if e.gesture == erasing {
		e.lift()
	}
}

func (e *easel) Scrolled(event *fyne.ScrollEvent) {
	e.wheel += event.Scrolled.DY
	if steps := int(e.wheel / wheelNotch); steps != 0 && e.gesture == idle {
		e.wheel = 0
		e.zoom(min(max(steps, -1), 1))
		e.onView()
	}
}

func (e *easel) TouchDown(event *mobile.TouchEvent) {
	if e.gesture == idle {
		e.press(event.Position, drawing)
	} else {
		e.addFinger()
	}
}

func (e *easel) TouchUp(*mobile.TouchEvent) { e.lift() }

// TouchCancel means that the finger has left the easel.
func (e *easel) TouchCancel(*mobile.TouchEvent) { e.lift() }

// Dragged adds up the movements, because the mobile driver's positions lag
// behind the finger. After a quick lift that driver repeats one made-up event,
// which alone has an absolute position, and sends DragEnd only afterwards.
func (e *easel) Dragged(event *fyne.DragEvent) {
	switch coasting := e.onPhone && !event.AbsolutePosition.IsZero(); {
	case coasting && !slices.Contains(e.coasts, event):
		e.coasts = append(e.coasts, event)
		e.lift()
	case !coasting && e.gesture != idle:
		fingers := float32(e.fingers)
		e.slide(e.at.AddXY(event.Dragged.DX/fingers, event.Dragged.DY/fingers))
	}
}

// DragEnd must not end a new stroke when it belongs to the coasting of an old one.
func (e *easel) DragEnd() {
	if len(e.coasts) > 0 {
		e.coasts = e.coasts[1:]
	} else {
		e.lift()
	}
}
