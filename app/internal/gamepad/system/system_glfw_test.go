//go:build !ci && !android && !ios && !mobile && !js

package system

import (
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.4/glfw"

	"github.com/snake/snake/app/internal/gamepad"
)

type scriptedJoystick struct {
	state   *glfw.GamepadState
	axes    []float32
	buttons []glfw.Action
	hats    []glfw.JoystickHatState
}

func (scriptedJoystick) Present() bool                         { return true }
func (j scriptedJoystick) GetGamepadState() *glfw.GamepadState { return j.state }
func (j scriptedJoystick) GetAxes() []float32                  { return j.axes }
func (j scriptedJoystick) GetButtons() []glfw.Action           { return j.buttons }
func (j scriptedJoystick) GetHats() []glfw.JoystickHatState    { return j.hats }

func TestAMappedPadTakesTheStandardLayout(t *testing.T) {
	for from, want := range map[glfw.GamepadButton]gamepad.Button{glfw.ButtonA: 0, glfw.ButtonStart: 9, glfw.ButtonDpadDown: 13, glfw.ButtonDpadRight: 15} {
		state := &glfw.GamepadState{Axes: [6]float32{0.5, -1}}
		state.Buttons[from] = glfw.Press
		r, ok := readJoystick(scriptedJoystick{state: state})
		if !ok || !r.Mapped || slices.Index(r.Buttons, true) != int(want) || !slices.Equal(r.Axes, []float32{0.5, -1}) {
			t.Errorf("button %d is read as %+v", from, r)
		}
	}
}

func TestAnUnmappedPadKeepsItsHatApart(t *testing.T) {
	got, ok := readJoystick(scriptedJoystick{
		axes: []float32{0, 1, -1}, hats: []glfw.JoystickHatState{glfw.HatLeft},
		buttons: []glfw.Action{glfw.Release, glfw.Press, glfw.Release, glfw.Release, glfw.Release, glfw.Press},
	})
	if want := (gamepad.Reading{Axes: []float32{0, 1}, Buttons: []bool{false, true}, Hat: gamepad.HatLeft}); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("it is read as %+v", got)
	}
	if _, ok := readJoystick(scriptedJoystick{axes: []float32{0, 1, 0}}); ok {
		t.Error("a tilt sensor is taken for a pad")
	}
}
