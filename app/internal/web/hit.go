package web

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// placed is an object with the position of its corner on the canvas.
type placed struct {
	object fyne.CanvasObject
	corner fyne.Position
}

func (p placed) holds(at fyne.Position) bool {
	at, size := at.Subtract(p.corner), p.object.Size()
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}

func (p placed) point(at fyne.Position) fyne.PointEvent {
	return fyne.PointEvent{AbsolutePosition: at, Position: at.Subtract(p.corner)}
}

// walk visits the visible objects in the order that they are drawn. It goes
// inside those for which visit returns true.
func walk(object fyne.CanvasObject, origin fyne.Position, visit func(placed) bool) {
	here := placed{object, origin.Add(object.Position())}
	if !object.Visible() || !visit(here) {
		return
	}
	for _, child := range kit.Children(object) {
		walk(child, here.corner, visit)
	}
}

// stack is the objects under one point, from the bottom up.
type stack []placed

func stackAt(root fyne.CanvasObject, at fyne.Position) (under stack) {
	walk(root, fyne.Position{}, func(p placed) bool {
		if p.holds(at) {
			under = append(under, p)
			return true
		}
		_, clips := p.object.(fyne.Scrollable)
		return !clips
	})
	return under
}

// topmost returns the highest object that is a T, or the zero value.
func topmost[T any](under stack) (top placed) {
	for _, p := range under {
		if _, ok := p.object.(T); ok {
			top = p
		}
	}
	return top
}
