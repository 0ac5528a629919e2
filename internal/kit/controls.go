package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/internal/msg"
)

// ControlID names a control for scripts and for the focus, in every language
// and whatever its label says. It is the ID of the control's first label,
// unless it is given another.
type ControlID string

// ControlInfo describes something that the player can work.
type ControlInfo struct {
	ID    ControlID
	Label msg.Text
	// Value is a choice's value or a button's detail.
	Value msg.Text
	Box   Box
	// Hidden is set while the control's middle is scrolled out of sight.
	Focused, Hidden bool
}

// ControlLister is a widget that is a control, or draws several.
type ControlLister interface {
	// Controls returns them, with boxes relative to the widget.
	Controls() []ControlInfo
}

// Observer follows the controls, for the event log.
type Observer interface {
	// Changed means that [ListControls] may differ once the present layout is done.
	Changed()
	Chosen(Item)
}

var observer Observer

// Observe sets the one observer, or with nil removes it.
func Observe(o Observer) { observer = o }

// ControlsChanged tells the observer of a change that no control can notice,
// such as its own removal.
func ControlsChanged() {
	if observer != nil {
		observer.Changed()
	}
}

// use chooses an item, and tells the observer.
func use(item Item) {
	if observer != nil {
		observer.Chosen(item)
	}
	item.choose()
}

// ListControls returns the controls in a tree that no [Scrim] covers, in reading order.
func ListControls(root fyne.CanvasObject) []ControlInfo {
	return appendControls(nil, root, fyne.Position{})
}

func appendControls(controls []ControlInfo, object fyne.CanvasObject, origin fyne.Position) []ControlInfo {
	at, size := origin.Add(object.Position()), object.Size()
	if _, isWidget := object.(fyne.Widget); !object.Visible() || isWidget && size.Width == 0 {
		return controls // a widget without a width has yet to be laid out
	}
	switch o := object.(type) {
	case *Scrim:
		return nil
	case ControlLister:
		for _, control := range o.Controls() {
			control.Box.X, control.Box.Y = control.Box.X+at.X, control.Box.Y+at.Y
			controls = append(controls, control)
		}
	case *container.Scroll:
		// The content's own position follows the offset only at the next layout.
		for _, control := range appendControls(nil, o.Content, at.Subtract(o.Offset).Subtract(o.Content.Position())) {
			control.Hidden = !Box{at.X, at.Y, size.Width, size.Height}.Overlaps(control.Box.Centered(1, 1))
			controls = append(controls, control)
		}
	default:
		for _, child := range Children(object) {
			controls = appendControls(controls, child, at)
		}
	}
	return controls
}
