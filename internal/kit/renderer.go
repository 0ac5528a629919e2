package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Renderer is a widget's renderer made from one function, which both styles
// and places the parts. It asks for no room of its own: Fyne would grow the
// window to provide it, where a game has to fit the window it is given.
type Renderer struct {
	Widget  fyne.Widget
	Parts   []fyne.CanvasObject
	Arrange func(fyne.Size)
}

// Layout implements [fyne.WidgetRenderer].
func (r *Renderer) Layout(size fyne.Size) { r.Arrange(size) }

// Refresh implements [fyne.WidgetRenderer].
func (r *Renderer) Refresh() {
	r.Arrange(r.Widget.Size())
	for _, part := range r.Parts {
		part.Refresh()
	}
	canvas.Refresh(r.Widget)
}

// Objects implements [fyne.WidgetRenderer].
func (r *Renderer) Objects() []fyne.CanvasObject { return r.Parts }

// MinSize implements [fyne.WidgetRenderer].
func (*Renderer) MinSize() fyne.Size { return fyne.Size{} }

// Destroy implements [fyne.WidgetRenderer].
func (*Renderer) Destroy() {}

// ShowIf shows or hides an object, and causes no repaint if it is so already.
func ShowIf(visible bool, object fyne.CanvasObject) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
		// Fyne drops the renderers of whatever has been hidden for a minute, and
		// does not lay the new ones out. A widget's Show sees to that itself.
		if group, ok := object.(*fyne.Container); ok {
			group.Refresh()
		}
	default:
		object.Hide()
	}
}
