//go:build !ci && !android && !ios && !mobile && !js

package system

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
)

// Pads returns the pads of the GLFW that Fyne has started.
func Pads() gamepad.Source {
	return func() (readings []gamepad.Reading) {
		for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
			if r, ok := readJoystick(joystick); ok {
				r.Pad = input.PadID(joystick-glfw.Joystick1) + 1
				readings = append(readings, r)
			}
		}
		return readings
	}
}

// joystick is the part of [glfw.Joystick] that is read.
type joystick interface {
	Present() bool
	GetGamepadState() *glfw.GamepadState
	GetAxes() []float32
	GetButtons() []glfw.Action
	GetHats() []glfw.JoystickHatState
}

var mappedButtons = map[gamepad.Button]glfw.GamepadButton{
	gamepad.A: glfw.ButtonA, gamepad.B: glfw.ButtonB, gamepad.X: glfw.ButtonX, gamepad.Y: glfw.ButtonY,
	gamepad.LeftBumper: glfw.ButtonLeftBumper, gamepad.RightBumper: glfw.ButtonRightBumper, gamepad.Select: glfw.ButtonBack, gamepad.Start: glfw.ButtonStart,
	gamepad.Up: glfw.ButtonDpadUp, gamepad.Down: glfw.ButtonDpadDown, gamepad.Left: glfw.ButtonDpadLeft, gamepad.Right: glfw.ButtonDpadRight,
}

func readJoystick(j joystick) (gamepad.Reading, bool) {
	if !j.Present() {
		return gamepad.Reading{}, false
	}
	if state := j.GetGamepadState(); state != nil {
		r := gamepad.Reading{Mapped: true, Buttons: make([]bool, gamepad.ButtonCount), Axes: state.Axes[:2]}
		for to, from := range mappedButtons {
			r.Buttons[to] = state.Buttons[from] == glfw.Press
		}
		return r, true
	}
	axes, buttons, hats := j.GetAxes(), j.GetButtons(), j.GetHats()
	// GLFW repeats each hat as four more buttons.
	buttons = buttons[:max(len(buttons)-4*len(hats), 0)]
	r := gamepad.Reading{Axes: axes[:min(len(axes), 2)]}
	for _, action := range buttons {
		r.Buttons = append(r.Buttons, action == glfw.Press)
	}
	if len(hats) > 0 {
		r.Hat = gamepad.Hat(hats[0])
	}
	// Linux also lists a laptop's tilt sensor and a pad's gyroscope, which have no buttons.
	return r, len(buttons) > 0
}
