package web

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/internal/kit"
)

// placedObject is an object with the position of its corner on the canvas.
type placedObject struct {
	object fyne.CanvasObject
	corner fyne.Position
}

func (p placedObject) contains(at fyne.Position) bool {
	at, size := at.Subtract(p.corner), p.object.Size()
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}

func (p placedObject) eventAt(at fyne.Position) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(p.corner)}
}

// walk visits the visible objects in the order that they are drawn. It goes
// inside those for which visit returns true.
func walk(object fyne.CanvasObject, origin fyne.Position, visit func(placedObject) bool) {
	here := placedObject{object, origin.Add(object.Position())}
	if !object.Visible() || !visit(here) {
		return
	}
	for _, child := range kit.Children(object) {
		walk(child, here.corner, visit)
	}
}

// objectsAt returns the objects under one point, from the bottom up.
func objectsAt(root fyne.CanvasObject, at fyne.Position) (under []placedObject) {
	walk(root, fyne.Position{}, func(p placedObject) bool {
		if p.contains(at) {
			under = append(under, p)
			return true
		}
		_, clips := p.object.(fyne.Scrollable)
		return !clips
	})
	return under
}

// topmost returns the highest object that is a T, or the zero value.
func topmost[T any](under []placedObject) (top placedObject) {
	for _, p := range under {
		if _, ok := p.object.(T); ok {
			top = p
		}
	}
	return top
}

// findField returns the last visible text field under root, or the zero value.
// Fyne's own AbsolutePositionForObject puts an object at the canvas's corner
// until it has been painted.
func findField(root fyne.CanvasObject) (field placedObject) {
	walk(root, fyne.Position{}, func(p placedObject) bool {
		if _, ok := p.object.(*kit.Field); ok {
			field = p
		}
		return true
	})
	return field
}

// topmostDraggable counts a list too, which Fyne makes draggable only on phones.
func topmostDraggable(under []placedObject) (top placedObject) {
	for _, p := range under {
		switch p.object.(type) {
		case *container.Scroll, fyne.Draggable:
			top = p
		}
	}
	return top
}
