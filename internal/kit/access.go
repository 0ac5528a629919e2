package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/msg"
)

// AccessibilityLabel implements [fyne.Accessible].
func (c *control) AccessibilityLabel() string { return c.item.Controls()[0].spoken().String() }

// AccessibilityRole implements [fyne.Accessible].
func (*control) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// AccessibilityLabel implements [fyne.Accessible].
func (t *Text) AccessibilityLabel() string { return t.String() }

// AccessibilityRole implements [fyne.Accessible].
func (*Text) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleText }

func (c ControlInfo) spoken() msg.Text { return msg.List(c.Label, c.Value) }

// AccessibleNames returns an invisible object for each text and control in
// sight that a screen reader would miss: Fyne looks into containers, but not
// into a widget such as a [Menu]. They belong at root's origin.
func AccessibleNames(root fyne.CanvasObject) (names []fyne.CanvasObject) {
	walkVisible(root, place{}, func(object fyne.CanvasObject, at place) {
		if _, covers := object.(*Scrim); covers {
			names = nil
		}
		if _, named := object.(fyne.Accessible); named && !at.inWidget {
			return
		}
		add := func(text msg.Text, role fyne.AccessibleRole, box Box) {
			if box.X, box.Y = box.X+at.X, box.Y+at.Y; !text.IsEmpty() && at.shows(box) {
				name := &accessibleName{text: text, role: role}
				name.ExtendBaseWidget(name)
				box.Place(name)
				names = append(names, name)
			}
		}
		switch o := object.(type) {
		case *Text:
			add(o.text, fyne.AccessibleRoleText, BoxOf(o.Size()))
		case ControlLister:
			for _, control := range o.Controls() {
				add(control.spoken(), fyne.AccessibleRoleButton, control.Box)
			}
		}
	})
	return names
}

type accessibleName struct {
	widget.BaseWidget
	text msg.Text
	role fyne.AccessibleRole
}

func (n *accessibleName) AccessibilityLabel() string { return n.text.String() }

func (n *accessibleName) AccessibilityRole() fyne.AccessibleRole { return n.role }

func (n *accessibleName) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Widget: n, Arrange: func(fyne.Size) {}}
}
