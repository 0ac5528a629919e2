package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Keyboard gathers Fyne's key events into presses.
type Keyboard struct {
	// OnIgnoreHeld, if set, lets another device follow [Keyboard.IgnoreHeld].
	OnIgnoreHeld func()

	onPress   func(Press)
	positions positions
	// reportsHolds is false on phones, which only say that a key was typed.
	reportsHolds bool
	held         map[Key]hold
}

type hold uint8

const (
	// justPressed awaits the TypedKey that echoes each KeyDown.
	justPressed hold = iota + 1
	repeating
)

// NewKeyboard returns a keyboard that reports to onPress.
func NewKeyboard(onPress func(Press)) *Keyboard {
	return &Keyboard{onPress: onPress, held: map[Key]hold{}}
}

// Listen takes the keys that reach a canvas while no widget has the focus.
func (k *Keyboard) Listen(canvas fyne.Canvas) {
	canvas.SetOnTypedKey(k.TypedKey)
	if keyed, ok := canvas.(desktop.Canvas); ok {
		k.reportsHolds, k.positions = true, positionsOn(windowSystem())
		keyed.SetOnKeyDown(k.KeyDown)
		keyed.SetOnKeyUp(k.KeyUp)
	}
}

// IgnoreHeld makes the keys that are down do nothing until they are pressed
// again, so that one meant for the last screen cannot act on the next.
func (k *Keyboard) IgnoreHeld() {
	if clear(k.held); k.OnIgnoreHeld != nil {
		k.OnIgnoreHeld()
	}
}

// Down reports a press or a repeat, for a platform that reads keys itself.
func (k *Keyboard) Down(press Press) {
	if !press.Repeat {
		k.held[press.Position] = justPressed
	} else if _, held := k.held[press.Position]; !held {
		return
	}
	k.onPress(press)
}

// Up ends a hold that began with [Keyboard.Down].
func (k *Keyboard) Up(press Press) { delete(k.held, press.Position) }

// KeyDown reports a press.
func (k *Keyboard) KeyDown(event *fyne.KeyEvent) { k.Down(k.read(event)) }

// KeyUp ends a hold.
func (k *Keyboard) KeyUp(event *fyne.KeyEvent) { k.Up(k.read(event)) }

// TypedKey reports a repeat, or on a phone a press.
func (k *Keyboard) TypedKey(event *fyne.KeyEvent) {
	switch press := k.read(event); {
	case !k.reportsHolds:
		k.onPress(press)
	case k.held[press.Position] == justPressed:
		k.held[press.Position] = repeating
	case k.held[press.Position] == repeating:
		press.Repeat = true
		k.onPress(press)
	}
}

func (k *Keyboard) read(event *fyne.KeyEvent) Press {
	code := event.Physical.ScanCode
	if code == 0 && len(event.Name) > 1 {
		// No code was reported; but 0 is also the A of a Mac.
		return NewPress("", Key(event.Name))
	}
	return NewPress(k.positions[code], Key(event.Name))
}
