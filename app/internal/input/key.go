// Package input turns key events into commands, whatever the keyboard's
// layout and the player's bindings.
package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"github.com/snake/snake/internal/msg"
)

// Key names a key, as Fyne does.
type Key string

// Cap returns what the key says.
func (k Key) Cap() msg.Text { return msg.Verbatim(string(k)) }

// The keys whose meaning is fixed.
const (
	upKey         = Key(fyne.KeyUp)
	rightKey      = Key(fyne.KeyRight)
	downKey       = Key(fyne.KeyDown)
	leftKey       = Key(fyne.KeyLeft)
	enterKey      = Key(fyne.KeyReturn)
	keypadEnter   = Key(fyne.KeyEnter)
	spaceKey      = Key(fyne.KeySpace)
	escapeKey     = Key(fyne.KeyEscape)
	tabKey        = Key(fyne.KeyTab)
	fullScreenKey = Key(fyne.KeyF11)
	backKey       = Key(mobile.KeyBack)
)

// Press is a key going down, or repeating while it is held.
type Press struct {
	// Position is the key's name on a US keyboard, where the platform tells
	// positions. Steering goes by it, so that WASD keeps its shape.
	Position Key
	// Name is what the key says in the layout in use. Shortcuts go by it, so
	// that P is pause wherever P lies.
	Name   Key
	Repeat bool
	// Modifiers are set in a browser, whose driver does not keep track of them.
	Modifiers fyne.KeyModifier
}

// NewPress fills in whichever of the two a platform could not tell.
func NewPress(position, name Key) Press {
	if position == "" {
		position = name
	}
	if name == "" {
		name = position
	}
	return Press{Position: position, Name: name}
}
