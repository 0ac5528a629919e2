package web

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
)

// How far a finger may stray, in canvas units, before it drags.
const (
	dragSlop = 4
	// tapSlop holds on a button, where a drag would cancel the tap.
	tapSlop = 10
)

// touch is where a finger is at some moment.
type touch struct {
	id   int
	at   fyne.Position
	time time.Duration
}

// finger is a touch in progress, with the objects that it came down on.
type finger struct {
	last                     touch
	touched, tapped, dragged placedObject
	dragging                 bool
	// speed is vertical, in units a second.
	speed float32
}

// fingers delivers touches through Fyne's interfaces for taps, drags and
// touches. Each finger has its own targets, so two players can share a screen.
type fingers struct {
	canvas  fyne.Canvas
	down    map[int]*finger
	inertia inertia
}

func newFingers(canvas fyne.Canvas) *fingers {
	return &fingers{canvas: canvas, down: map[int]*finger{}}
}

func (fs *fingers) under(at fyne.Position) []placedObject { return objectsAt(fs.canvas.Content(), at) }

func (fs *fingers) press(t touch) {
	under := fs.under(t.at)
	f := &finger{last: t, touched: topmost[mobile.Touchable](under), dragged: topmostDraggable(under)}
	if !fs.inertia.stop() { // a finger that catches a moving list chooses nothing on it
		f.tapped = topmost[fyne.Tappable](under)
	}
	fs.down[t.id] = f
	f.sendTouch(mobile.Touchable.TouchDown)
}

func (fs *fingers) move(t touch) {
	f := fs.down[t.id]
	if f == nil {
		return
	}
	if target, ok := f.touched.object.(mobile.Movable); ok {
		target.TouchMoved(&mobile.TouchEvent{PointEvent: f.touched.eventAt(t.at), ID: t.id})
	}
	if f.dragged.object == nil {
		return
	}
	by := fyne.NewDelta(t.at.X-f.last.at.X, t.at.Y-f.last.at.Y)
	if !f.dragging && math.Hypot(float64(by.DX), float64(by.DY)) < f.slop() {
		return
	}
	if elapsed := t.time - f.last.time; elapsed > 0 {
		f.speed = (f.speed + by.DY/float32(elapsed.Seconds())) / 2
	}
	f.last, f.dragging, f.tapped = t, true, placedObject{}
	switch target := f.dragged.object.(type) {
	case *container.Scroll:
		target.Scrolled(&fyne.ScrollEvent{Scrolled: by})
	case fyne.Draggable:
		target.Dragged(&fyne.DragEvent{PointEvent: f.dragged.eventAt(t.at), Dragged: by})
	}
}

func (fs *fingers) lift(t touch) {
	f := fs.down[t.id]
	if f == nil {
		return
	}
	delete(fs.down, t.id)
	if list, ok := f.dragged.object.(*container.Scroll); ok && t.time-f.last.time < restingTime {
		fs.inertia.start(list, f.speed)
	}
	f.endDrag()
	f.sendTouch(mobile.Touchable.TouchUp)
	// The finger may have slid off, or the screen changed under it.
	if target, ok := f.tapped.object.(fyne.Tappable); ok && topmost[fyne.Tappable](fs.under(t.at)).object == f.tapped.object {
		target.Tapped(new(f.tapped.eventAt(t.at)))
	}
}

func (fs *fingers) cancel(t touch) {
	if f := fs.down[t.id]; f != nil {
		delete(fs.down, t.id)
		f.endDrag()
		f.sendTouch(mobile.Touchable.TouchCancel)
	}
}

func (f *finger) slop() float64 {
	if f.tapped.object != nil && f.tapped.object != f.dragged.object {
		return tapSlop
	}
	return dragSlop
}

func (f *finger) endDrag() {
	if target, ok := f.dragged.object.(fyne.Draggable); ok && f.dragging {
		target.DragEnd()
	}
}

func (f *finger) sendTouch(method func(mobile.Touchable, *mobile.TouchEvent)) {
	if target, ok := f.touched.object.(mobile.Touchable); ok {
		method(target, &mobile.TouchEvent{PointEvent: f.touched.eventAt(f.last.at), ID: f.last.id})
	}
}
