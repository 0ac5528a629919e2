package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Inside returns the children of an object that can hold controls, from the
// bottom up. Fyne itself shows nobody what a widget is made of.
func Inside(object fyne.CanvasObject) []fyne.CanvasObject {
	switch o := object.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *Menu:
		return []fyne.CanvasObject{o.scroll}
	case *Panel:
		return []fyne.CanvasObject{o.content}
	}
	return nil
}
