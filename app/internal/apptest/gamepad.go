package apptest

import (
	"slices"
	"time"

	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
)

// Gamepad is a scripted device, which the game polls as it would a real one.
type Gamepad struct {
	player  *Player
	reading *gamepad.Reading
}

func (p *Player) readGamepads() (readings []gamepad.Reading) {
	for _, r := range p.Gamepads {
		readings = append(readings, *r)
	}
	return readings
}

// Plug connects a pad, and waits until the game has found it.
func (p *Player) Plug(id input.PadID) Gamepad {
	pad := Gamepad{p, &gamepad.Reading{Pad: id, Mapped: true, Buttons: make([]bool, gamepad.ButtonCount)}}
	p.Gamepads = append(p.Gamepads, pad.reading)
	p.Until("finding the gamepad", func() bool { return p.Host.Devices.Pads == len(p.Gamepads) })
	return pad
}

// pollTime is longer than the game leaves a connected pad unread.
const pollTime = 40 * time.Millisecond

// Press presses and lets go of each button in turn.
func (g Gamepad) Press(buttons ...gamepad.Button) {
	for _, b := range buttons {
		g.Hold(b, pollTime)
	}
}

// Hold keeps a button down for a time.
func (g Gamepad) Hold(b gamepad.Button, d time.Duration) {
	g.reading.Buttons[b] = true
	g.player.App.Pass(d)
	g.reading.Buttons[b] = false
	g.player.App.Pass(pollTime)
}

// Unplug disconnects the pad.
func (g Gamepad) Unplug() {
	g.player.Gamepads = slices.DeleteFunc(g.player.Gamepads, func(r *gamepad.Reading) bool { return r == g.reading })
	g.player.App.Pass(pollTime)
}
