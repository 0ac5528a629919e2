package haptics

import (
	"syscall/js"

	"fyne.io/fyne/v2"
)

var navigator = js.Global().Get("navigator")

// canVibrate asks for a touch device too, since desktop browsers have the method but no motor.
func canVibrate() bool { return navigator.Get("vibrate").Truthy() && fyne.CurrentDevice().IsMobile() }

func vibrate(p pulse) {
	// Before the first gesture, a browser refuses with an error on its console.
	if activation := navigator.Get("userActivation"); activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	var milliseconds []any
	for _, length := range patterns[p] {
		milliseconds = append(milliseconds, length.Milliseconds())
	}
	navigator.Call("vibrate", milliseconds)
}
