package kit

import "fyne.io/fyne/v2"

// ControlInfo is something that the player can work, and where it is.
type ControlInfo struct {
	Label string
	// Value is a choice's value or a button's detail.
	Value string
	Box   Box
	// Hidden is set while the spot's middle is scrolled out of sight.
	Focused, Hidden bool
}

// ControlLister is a widget with controls that it draws itself.
type ControlLister interface {
	// Controls returns them, with boxes relative to the widget.
	Controls() []ControlInfo
}

// Observer follows the controls, for the event log.
type Observer interface {
	// Changed means that a [ListControls] may differ once the present layout is done.
	Changed()
	Chosen(label string)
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

// use chooses an item in sight of the observer.
func use(item Item) {
	if observer != nil {
		observer.Chosen(item.Label())
	}
	item.choose()
}

// ListControls lists the spots in a tree that no [Scrim] covers, in reading order.
func ListControls(root fyne.CanvasObject) []ControlInfo { return survey(nil, root, fyne.Position{}) }

func survey(spots []ControlInfo, object fyne.CanvasObject, origin fyne.Position) []ControlInfo {
	if !object.Visible() {
		return spots
	}
	at := origin.Add(object.Position())
	box := Box{at.X, at.Y, object.Size().Width, object.Size().Height}
	if _, isWidget := object.(fyne.Widget); isWidget && box.W == 0 {
		return spots // it has yet to be laid out
	}
	switch o := object.(type) {
	case *Scrim:
		return nil
	case *Button:
		return append(spots, ControlInfo{Label: o.label, Value: o.detail, Box: box, Focused: o.focused})
	case *Choice:
		return append(spots, ControlInfo{Label: o.label, Value: o.value(), Box: box, Focused: o.focused})
	case *Switch:
		return append(spots, ControlInfo{Label: o.label, Value: o.value(), Box: box, Focused: o.focused})
	case *Field:
		return append(spots, ControlInfo{Label: "Text", Box: box, Focused: o.focused})
	case ControlLister:
		for _, spot := range o.Controls() {
			spot.Box.X, spot.Box.Y = spot.Box.X+at.X, spot.Box.Y+at.Y
			spots = append(spots, spot)
		}
	case *Menu:
		for _, spot := range survey(nil, o.column, at.Subtract(o.scroll.Offset)) {
			spot.Hidden = !box.Overlaps(spot.Box.Centered(1, 1))
			spots = append(spots, spot)
		}
	case *Panel:
		return survey(spots, o.content, at)
	case *fyne.Container:
		for _, child := range o.Objects {
			spots = survey(spots, child, at)
		}
	}
	return spots
}
