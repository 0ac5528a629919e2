package ui

import (
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/internal/msg"
)

// Device is what a player last used, which hints should speak of.
type Device struct {
	// Touch is set for a touch screen, and Pad for a gamepad. Neither is for keys or a mouse.
	Touch bool
	Pad   input.PadID
}

// IsKeys reports whether hints should name keys.
func (d Device) IsKeys() bool { return d == Device{} }

// IsPad reports whether hints should name a gamepad's buttons.
func (d Device) IsPad() bool { return d.Pad != input.NoPad }

// Hint picks the words for the device.
func (d Device) Hint(keys, touch, pad msg.Text) msg.Text {
	switch {
	case d.IsPad():
		return pad
	case d.Touch:
		return touch
	default:
		return keys
	}
}

// Devices follows what the player uses.
type Devices struct {
	// Pads counts the gamepads that are connected.
	Pads int

	// last is nil until something has been used.
	last    *Device
	changed func()
}

// NewDevices calls changed whenever hints need other words.
func NewDevices(changed func()) *Devices {
	return &Devices{changed: changed}
}

// Last returns the device that was used last: at first, or for a nil d, the usual one.
func (d *Devices) Last() Device {
	if d == nil || d.last == nil {
		return Device{Touch: HasTouch()}
	}
	return *d.last
}

// Use notes that a device has been used.
func (d *Devices) Use(device Device) {
	was := d.Last()
	if d.last = &device; was.Touch != device.Touch || was.IsPad() != device.IsPad() {
		d.changed()
	}
}

// UsePointer notes a tap or a swipe, by finger or by mouse.
func (d *Devices) UsePointer() { d.Use(Device{Touch: HasTouch()}) }
