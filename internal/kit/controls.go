package kit

import (
	"fyne.io/fyne/v2"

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

// Observer follows the controls, for the event log or a screen reader.
type Observer interface {
	// Changed means that [ListControls] may differ once the present layout is done.
	Changed()
	Chosen(Item)
}

var observers []Observer

// Observe replaces the observers.
func Observe(o ...Observer) { observers = o }

// ControlsChanged tells the observers of a change that no control can notice,
// such as its own removal.
func ControlsChanged() {
	for _, observer := range observers {
		observer.Changed()
	}
}

// use chooses an item, and tells the observers.
func use(item Item) {
	for _, observer := range observers {
		observer.Chosen(item)
	}
	item.choose()
}

// ListControls returns the controls in a tree that no [Scrim] covers, in reading order.
func ListControls(root fyne.CanvasObject) (controls []ControlInfo) {
	walkVisible(root, place{}, func(object fyne.CanvasObject, at place) {
		switch o := object.(type) {
		case *Scrim:
			controls = nil
		case ControlLister:
			for _, control := range o.Controls() {
				control.Box.X, control.Box.Y = control.Box.X+at.X, control.Box.Y+at.Y
				control.Hidden = control.Hidden || !at.shows(control.Box)
				controls = append(controls, control)
			}
		}
	})
	return controls
}
