package system

import (
	"syscall/js"

	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
)

// Pads returns the browser's pads. Some browsers offer none to a page without HTTPS.
func Pads() gamepad.Source {
	navigator := js.Global().Get("navigator")
	if !navigator.Truthy() || !navigator.Get("getGamepads").Truthy() {
		return nil
	}
	b := &browser{navigator: navigator, known: map[int]stampedReading{}}
	return b.read
}

type browser struct {
	navigator js.Value
	// known saves some fifty calls into the page for each pad that has not changed.
	known map[int]stampedReading
}

type stampedReading struct {
	gamepad.Reading
	timestamp float64
}

func (b *browser) read() (readings []gamepad.Reading) {
	for slot, pad := range b.slots() {
		if !pad.Truthy() || !pad.Get("connected").Truthy() {
			delete(b.known, slot)
			continue
		}
		timestamp := pad.Get("timestamp").Float()
		if was, ok := b.known[slot]; !ok || was.timestamp != timestamp {
			b.known[slot] = stampedReading{readPad(input.PadID(slot+1), pad), timestamp}
		}
		readings = append(readings, b.known[slot].Reading)
	}
	return readings
}

// slots is empty in a frame whose page forbids gamepads, where the call throws.
func (b *browser) slots() (pads []js.Value) {
	defer func() { _ = recover() }()
	list := b.navigator.Call("getGamepads")
	for slot := range list.Length() {
		pads = append(pads, list.Index(slot))
	}
	return pads
}

func readPad(id input.PadID, pad js.Value) gamepad.Reading {
	r := gamepad.Reading{Pad: id, Mapped: pad.Get("mapping").String() == "standard"}
	buttons, axes := pad.Get("buttons"), pad.Get("axes")
	for n := range buttons.Length() {
		r.Buttons = append(r.Buttons, buttons.Index(n).Get("pressed").Truthy())
	}
	for n := range axes.Length() {
		r.Axes = append(r.Axes, float32(axes.Index(n).Float()))
	}
	return r
}
