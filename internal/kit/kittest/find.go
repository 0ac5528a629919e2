package kittest

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/snake/snake/internal/kit"
)

// Found is a visible object and its place in the window.
type Found[T fyne.CanvasObject] struct {
	Object T
	Box    kit.Box
}

// Find returns the visible objects of one type under root, in drawing order.
// It includes those that a menu has scrolled out of sight.
func Find[T fyne.CanvasObject](root fyne.CanvasObject) (found []Found[T]) {
	var walk func(fyne.CanvasObject, fyne.Position)
	walk = func(object fyne.CanvasObject, origin fyne.Position) {
		if !object.Visible() {
			return
		}
		at, size := origin.Add(object.Position()), object.Size()
		if match, ok := object.(T); ok {
			found = append(found, Found[T]{match, kit.Box{X: at.X, Y: at.Y, W: size.Width, H: size.Height}})
		}
		var children []fyne.CanvasObject
		switch parent := object.(type) {
		case *fyne.Container:
			children = parent.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(parent).Objects()
		}
		for _, child := range children {
			walk(child, at)
		}
	}
	walk(root, fyne.Position{})
	return found
}

// TapGuardTime returns how long a tap must wait so as not to be the second of a double tap.
func TapGuardTime(root fyne.CanvasObject) (wait time.Duration) {
	for _, guard := range Find[*kit.TapGuard](root) {
		wait = guard.Object.Remaining()
	}
	return wait
}
