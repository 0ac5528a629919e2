package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Parent is a widget that can hold controls. Fyne itself shows nobody what a
// widget is made of.
type Parent interface {
	// Children returns them from the bottom up.
	Children() []fyne.CanvasObject
}

// Children returns the objects in a container or a [Parent], from the bottom up.
func Children(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case Parent:
		return o.Children()
	}
	return nil
}
