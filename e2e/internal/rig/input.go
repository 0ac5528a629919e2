//go:build linux

package rig

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"
)

// A Key is an X keysym such as "Up", "w", "Return" or "shift+Tab", or a [Keycode].
type Key string

// Keycode is the key at a position, whatever the layout prints on it.
func Keycode(code int) Key {
	// The leading zero keeps a code from being read as the keysym of a digit.
	return Key("0" + strconv.Itoa(code))
}

// The keys at the positions of some letters on a US keyboard.
var (
	PositionW = Keycode(25)
	PositionA = Keycode(38)
	PositionS = Keycode(39)
	PositionD = Keycode(40)
	PositionP = Keycode(33)
	PositionR = Keycode(27)
)

// Press presses and releases the keys in turn, a few milliseconds apart.
func (g *Game) Press(keys ...Key) error { return g.sendKeys("key", keys) }

// KeyDown presses the keys and holds them.
func (g *Game) KeyDown(keys ...Key) error { return g.sendKeys("keydown", keys) }

// KeyUp releases the keys.
func (g *Game) KeyUp(keys ...Key) error { return g.sendKeys("keyup", keys) }

func (g *Game) sendKeys(command string, keys []Key) error {
	args := []string{command, "--delay", "2"}
	for _, key := range keys {
		// For a letter that the layout lacks, xdotool remaps some other key.
		if len(key) == 1 && g.otherLayout {
			return fmt.Errorf("press %q by its position: the layout is not the US one", key)
		}
		args = append(args, string(key))
	}
	return g.display.xdotool(args...)
}

// Type types text.
func (g *Game) Type(text string) error {
	// xdotool reads the text by the locale, and this one is always installed.
	_, err := g.display.run("env", "LC_ALL=C.UTF-8", "xdotool", "type", "--", text)
	return err
}

// SetLayout changes the keyboard layout to one such as "us", "fr" or "ru".
// Call it before Launch: Fyne reads the layout once.
func (g *Game) SetLayout(layout string) error {
	// The first key makes the server switch to xdotool's keyboard, and to its layout.
	if err := g.Press("Shift_L"); err != nil {
		return err
	}
	g.otherLayout = layout != "us"
	_, err := g.display.run("setxkbmap", "-layout", layout)
	return err
}

// Points are in pixels from the window's top left corner.
func (g *Game) moveArgs(to image.Point) []string {
	return []string{"mousemove", "--window", g.window, "--", strconv.Itoa(to.X), strconv.Itoa(to.Y)}
}

// Drivers look at the pointer once a frame, so the steps of a gesture are a frame apart.
var (
	frameArgs   = []string{"sleep", "0.017"}
	pressArgs   = []string{"mousedown", "1"}
	releaseArgs = []string{"mouseup", "1"}
)

func (g *Game) downArgs(at image.Point) []string {
	return slices.Concat(g.moveArgs(at), frameArgs, pressArgs)
}

func (g *Game) glideArgs(from, to image.Point) []string {
	const steps = 6
	var args []string
	for step := 1; step <= steps; step++ {
		args = slices.Concat(args, frameArgs, g.moveArgs(from.Add(to.Sub(from).Mul(step).Div(steps))))
	}
	return args
}

// Click clicks, or taps, at a point in pixels from the window's top left corner.
func (g *Game) Click(at image.Point) error {
	return g.display.xdotool(slices.Concat(g.downArgs(at), frameArgs, releaseArgs)...)
}

// Hold is a Click that takes its time.
func (g *Game) Hold(at image.Point, duration time.Duration) error {
	wait := []string{"sleep", strconv.FormatFloat(duration.Seconds(), 'f', -1, 64)}
	return g.display.xdotool(slices.Concat(g.downArgs(at), wait, releaseArgs)...)
}

// MouseDown presses the button, or a finger, at a point.
func (g *Game) MouseDown(at image.Point) error { return g.display.xdotool(g.downArgs(at)...) }

// MouseMove moves the pointer along a line in several steps, and leaves the button as it is.
func (g *Game) MouseMove(from, to image.Point) error {
	return g.display.xdotool(g.glideArgs(from, to)...)
}

// MouseUp releases the button.
func (g *Game) MouseUp() error { return g.display.xdotool(releaseArgs...) }

// Drag presses, moves and releases: a swipe.
func (g *Game) Drag(from, to image.Point) error {
	return g.display.xdotool(slices.Concat(g.downArgs(from), g.glideArgs(from, to), frameArgs, releaseArgs)...)
}
