// Package gamepad polls gamepads, for which Fyne has no events, and turns what
// they do into commands.
package gamepad

import "github.com/snake/snake/app/internal/input"

// Source returns the pads that are connected now. It is called on the UI thread.
type Source func() []Reading

// Reading is the state of one pad.
type Reading struct {
	Pad input.PadID
	// Mapped is set if the system knows the pad. Buttons then has the order of [Button].
	Mapped  bool
	Buttons []bool
	// Axes run from -1 to 1. The first two are the left stick's, rightwards and downwards.
	Axes []float32
	// Hat holds the arms of an unmapped pad's cross, where the system tells them from its axes.
	Hat Hat
}

// Hat is a set of the arms of a cross.
type Hat uint8

// The arms have the bits that GLFW gives them.
const (
	HatUp Hat = 1 << iota
	HatRight
	HatDown
	HatLeft
)

// Button is a place in the layout that browsers call standard.
type Button int

// The buttons, by their names on an Xbox pad. A is the lower one of the four.
const (
	A Button = iota
	B
	X
	Y
	LeftBumper
	RightBumper
	leftTrigger
	rightTrigger
	Select
	Start
	leftStick
	rightStick
	Up
	Down
	Left
	Right
	// ButtonCount is how many there are.
	ButtonCount
)

// verbs holds what each button asks for. The others only show that the pad is in someone's hands.
var verbs = [Up]input.Verb{
	A: input.Choose, B: input.SystemBack, X: input.ChooseOrPause, Y: input.Restart,
	LeftBumper: input.Next, RightBumper: input.Next, Select: input.Mute, Start: input.Pause,
}

func (r Reading) pressed(b Button) bool { return int(b) < len(r.Buttons) && r.Buttons[b] }

func (r Reading) axis(n int) float32 {
	if n < len(r.Axes) {
		return r.Axes[n]
	}
	return 0
}

// buttons returns those that are down, other than the cross. Pads without a
// mapping mostly number theirs in the same way, but some have Start two places early.
func (r Reading) buttons() (down [Up]bool) {
	for b := range down {
		down[b] = r.pressed(Button(b))
	}
	if !r.Mapped {
		down[Start], down[rightTrigger] = down[Start] || down[rightTrigger], false
	}
	return down
}

// cross returns the arms that are down. A browser reports the cross of a pad
// without a mapping as the last two of eight axes, or as the last of ten.
func (r Reading) cross() Hat {
	switch {
	case r.Mapped:
		return hatOf(r.pressed(Up), r.pressed(Right), r.pressed(Down), r.pressed(Left))
	case r.Hat != 0:
		return r.Hat
	case len(r.Axes) == 8:
		x, y := r.Axes[6], r.Axes[7]
		return hatOf(y < -engageAt, x > engageAt, y > engageAt, x < -engageAt)
	case len(r.Axes) == 10:
		return compassHat(r.Axes[9])
	default:
		return 0
	}
}

func hatOf(clockwiseFromUp ...bool) (hat Hat) {
	for arm, down := range clockwiseFromUp {
		if down {
			hat |= 1 << arm
		}
	}
	return hat
}

// compassHat reads an axis that goes clockwise from -1, for up, in steps of 2/7.
// At rest it is above 1, or 0 until the cross is first used.
func compassHat(value float32) Hat {
	points := [...]Hat{HatUp, HatUp | HatRight, HatRight, HatRight | HatDown, HatDown, HatDown | HatLeft, HatLeft, HatLeft | HatUp}
	if point := int((value+1)*3.5 + 0.5); value != 0 && point >= 0 && point < len(points) {
		return points[point]
	}
	return 0
}
