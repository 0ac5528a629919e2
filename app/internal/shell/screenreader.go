package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// screenReaderNames keeps what a screen reader finds in step with the window.
type screenReaderNames struct {
	root, names *fyne.Container
	post        func(func())
	pending     bool
}

// Changed implements [kit.Observer].
func (s *screenReaderNames) Changed() {
	if s.pending {
		return
	}
	s.pending = true
	s.post(func() {
		s.pending = false
		if names := kit.AccessibleNames(s.root); !slices.EqualFunc(names, s.names.Objects, sameName) {
			s.names.Objects = names
			s.names.Refresh() // Fyne reads the names when it paints
		}
	})
}

// Chosen implements [kit.Observer].
func (*screenReaderNames) Chosen(kit.Item) {}

func sameName(a, b fyne.CanvasObject) bool {
	return a.Position() == b.Position() && a.Size() == b.Size() &&
		a.(fyne.Accessible).AccessibilityLabel() == b.(fyne.Accessible).AccessibilityLabel()
}
