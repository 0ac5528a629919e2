//go:build linux

package rig

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// A Control is a button, a choice, a pad's key or a text field.
type Control struct {
	ID, Label, Value string
	// Box is left, top, right and bottom, in the window's pixels.
	Box [4]int
	// Hidden is set while the control is scrolled out of sight.
	Focused, Hidden bool
}

// Center returns the middle of the control.
func (c Control) Center() image.Point {
	return image.Pt((c.Box[0]+c.Box[2])/2, (c.Box[1]+c.Box[3])/2)
}

// Target returns where a tap chooses the control. The middle of a narrow
// choice is its left arrow.
func (c Control) Target() image.Point {
	return image.Pt(c.Box[0]+(c.Box[2]-c.Box[0])*7/10, c.Center().Y)
}

// Controls is all that the player can work at one moment.
type Controls []Control

// Find returns the last control with a label or ID, which is the one on top. A label
// that ends in * stands for any that begins that way.
func (cs Controls) Find(label string) (Control, bool) {
	prefix, open := strings.CutSuffix(label, "*")
	for _, c := range slices.Backward(cs) {
		if c.Label == label || c.ID == label || open && strings.HasPrefix(c.Label, prefix) {
			return c, true
		}
	}
	return Control{}, false
}

func (cs Controls) focus() int {
	return slices.IndexFunc(cs, func(c Control) bool { return c.Focused })
}

// controls returns the present controls, unless a new list is still to come.
func (l *eventLog) controls() (Event, bool) {
	for _, event := range slices.Backward(l.events) {
		switch event.Msg {
		case "controls":
			return event, true
		case "screen", "dialog", "choose":
			return Event{}, false
		}
	}
	return Event{}, false
}

// WaitControls returns the present controls once they match. Like all the
// methods that go by labels, it leaves [Game.Wait] where it is in the log.
func (g *Game) WaitControls(what string, match func(Controls) bool) (Controls, error) {
	var event Event
	var readErr error
	err := g.poll(what, func() (known bool) {
		readErr = g.log.update()
		event, known = g.log.controls()
		return readErr != nil || known && match(event.Controls)
	})
	return event.Controls, errors.Join(err, readErr)
}

// WaitLayout waits until the game has laid its controls out for the window's size.
func (g *Game) WaitLayout() error {
	_, err := g.WaitControls("a layout that fits the window", func(Controls) bool {
		event, _ := g.log.controls()
		size, err := g.Size()
		return err == nil && distance(event.Width, size.X) <= 1 && distance(event.Height, size.Y) <= 1
	})
	return err
}

// Control waits for a control, as [Controls.Find] names it.
func (g *Game) Control(label string) (Control, error) {
	_, control, err := g.waitControl(label, func(Control) bool { return true })
	return control, err
}

func (g *Game) waitControl(label string, match func(Control) bool) (all Controls, control Control, err error) {
	all, err = g.WaitControls(fmt.Sprintf("the control %q", label), func(cs Controls) (found bool) {
		control, found = cs.Find(label)
		return found && match(control)
	})
	return all, control, err
}

// Reach moves the focus to a control with the Tab key.
func (g *Game) Reach(label string) error {
	// A menu that appeared after the first Tab would pass for the answer to it.
	controls, err := g.WaitControls(fmt.Sprintf("a menu with the control %q", label), func(cs Controls) bool {
		_, found := cs.Find(label)
		return found && cs.focus() >= 0
	})
	control, _ := controls.Find(label)
	if err != nil || control.Focused {
		return err
	}
	// Controls outside the menu never have the focus, so the count is only a bound.
	for range controls {
		if err := g.Press("Tab"); err != nil {
			return err
		}
		was := controls.focus()
		if controls, err = g.WaitControls("the focus to move", func(cs Controls) bool { return cs.focus() != was }); err != nil {
			return err
		}
		if control, _ = controls.Find(label); control.Focused {
			return nil
		}
	}
	return g.explain(fmt.Errorf("the keyboard cannot reach %q", label))
}

// Choose works a control by keyboard, and returns once the game has acted.
func (g *Game) Choose(label string) error {
	if err := g.Reach(label); err != nil {
		return err
	}
	return g.activate(label, func() error { return g.Press("Return") })
}

// Tap works a control by finger or mouse, and returns once the game has acted.
// A finger first scrolls to it.
func (g *Game) Tap(label string) error {
	control, err := g.ScrollTo(label)
	if err != nil {
		return err
	}
	return g.activate(label, func() error { return g.Click(control.Target()) })
}

func (g *Game) activate(label string, act func() error) error {
	from := len(g.log.events)
	if err := act(); err != nil {
		return err
	}
	_, err := g.WaitControls(fmt.Sprintf("%q to be chosen", label), func(Controls) bool {
		return slices.ContainsFunc(g.log.events[from:], Msg("choose"))
	})
	return err
}

// ScrollTo drags a menu until a control is in sight.
func (g *Game) ScrollTo(label string) (Control, error) {
	if err := g.WaitLayout(); err != nil {
		return Control{}, err
	}
	controls, control, err := g.waitControl(label, func(Control) bool { return true })
	for err == nil && control.Hidden {
		// The middle one of the controls in sight is in neither a header nor a footer.
		shown := slices.DeleteFunc(slices.Clone(controls), func(c Control) bool { return c.Hidden })
		grip, way := shown[len(shown)/2], 1
		if grip.Box[1] < control.Box[1] {
			way = -1
		}
		if err := g.scroll(grip.Center(), way, 3*(control.Box[3]-control.Box[1])/2); err != nil {
			return control, err
		}
		was := control.Box[1]
		controls, control, err = g.waitControl(label, func(c Control) bool { return distance(c.Box[1], was) > 2 })
	}
	return control, err
}

// scroll starts with a short move, since a drag goes to whatever lies under its
// first. It ends with one of a pixel, so that the menu does not coast on.
func (g *Game) scroll(from image.Point, way, pixels int) error {
	start, to := from.Add(image.Pt(0, way*pixels/4)), from.Add(image.Pt(0, way*pixels))
	return g.display.xdotool(slices.Concat(
		g.downArgs(from), frameArgs, g.moveArgs(start), frameArgs, g.moveArgs(to), frameArgs,
		g.moveArgs(to.Add(image.Pt(0, way))), frameArgs, releaseArgs)...)
}

func distance(a, b int) int { return max(a-b, b-a) }

// Set works a choice with Choose or Tap until it has a value.
func (g *Game) Set(work func(label string) error, label, value string) error {
	for seen := map[string]bool{}; ; {
		control, err := g.Control(label)
		switch {
		case err != nil || control.Value == value:
			return err
		case seen[control.Value]:
			return g.explain(fmt.Errorf("%q never becomes %q", label, value))
		}
		seen[control.Value] = true
		if err := work(label); err != nil {
			return err
		}
	}
}

// WaitPrompt waits until a text field takes the keys.
func (g *Game) WaitPrompt() error {
	_, _, err := g.waitControl("Text", func(c Control) bool { return c.Focused })
	return err
}

// Answer replaces the text of a prompt, and presses Enter.
func (g *Game) Answer(text string) error {
	if err := g.WaitPrompt(); err != nil {
		return err
	}
	return errors.Join(g.Type(text), g.Press("Return"))
}
