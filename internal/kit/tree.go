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

// place says where an object lies in a tree.
type place struct {
	fyne.Position
	// view is the part of a scroller that is on show, if the object lies in one.
	view     *Box
	inWidget bool
}

// shows reports whether the middle of a box is in sight.
func (p place) shows(box Box) bool { return p.view == nil || p.view.Overlaps(box.Centered(1, 1)) }

// walkVisible visits the objects on show from the bottom up, but not the parts of controls.
func walkVisible(object fyne.CanvasObject, at place, visit func(fyne.CanvasObject, place)) {
	_, isWidget := object.(fyne.Widget)
	size := object.Size()
	if !object.Visible() || isWidget && size.Width == 0 {
		return // a widget without a width has yet to be laid out
	}
	at.Position = at.Add(object.Position())
	visit(object, at)
	at.inWidget = at.inWidget || isWidget
	switch o := object.(type) {
	case ControlLister:
		return
	case *container.Scroll:
		at.view = &Box{at.X, at.Y, size.Width, size.Height}
		// The content's own position follows the offset only at the next layout.
		at.Position = at.Subtract(o.Offset).Subtract(o.Content.Position())
	}
	for _, child := range Children(object) {
		walkVisible(child, at, visit)
	}
}
