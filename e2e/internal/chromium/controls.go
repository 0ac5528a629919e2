//go:build linux

package chromium

import (
	"fmt"
	"image"
	"slices"

	"github.com/snake/snake/e2e/internal/rig"
)

// WaitControls returns the present controls once they match.
func (t *Tab) WaitControls(what string, match func(rig.Controls) bool) (controls rig.Controls) {
	t.tb.Helper()
	t.await(what, func() bool {
		controls = t.console.controls
		return controls != nil && match(controls)
	})
	return controls
}

// WaitControl waits for a control, as [rig.Controls.Find] names it, to match.
func (t *Tab) WaitControl(label string, match func(rig.Control) bool) (control rig.Control) {
	t.tb.Helper()
	t.WaitControls(fmt.Sprintf("the control %q", label), func(controls rig.Controls) (found bool) {
		control, found = controls.Find(label)
		return found && match(control)
	})
	return control
}

// Control waits for a control.
func (t *Tab) Control(label string) rig.Control {
	t.tb.Helper()
	return t.WaitControl(label, func(rig.Control) bool { return true })
}

// WaitValue waits until a control shows a value.
func (t *Tab) WaitValue(label, value string) {
	t.tb.Helper()
	t.WaitControl(label, func(c rig.Control) bool { return c.Value == value })
}

// Center returns the middle of a control, in CSS pixels.
func (t *Tab) Center(control rig.Control) image.Point {
	at := control.Center()
	return image.Pt(int(float64(at.X)/t.density), int(float64(at.Y)/t.density))
}

// Reach moves the focus to a control with the Tab key.
func (t *Tab) Reach(label string) {
	t.tb.Helper()
	focus := func(cs rig.Controls) int { return slices.IndexFunc(cs, func(c rig.Control) bool { return c.Focused }) }
	controls := t.WaitControls("controls", func(cs rig.Controls) bool { return focus(cs) >= 0 })
	for range controls {
		if t.Control(label).Focused {
			return
		}
		was := focus(controls)
		t.Press("Tab")
		controls = t.WaitControls("the focus to move", func(cs rig.Controls) bool { return focus(cs) != was })
	}
	t.tb.Fatalf("the keyboard cannot reach %q\n%s", label, t.console.tail())
}

// Choose works each control in turn by keyboard.
func (t *Tab) Choose(labels ...string) {
	t.tb.Helper()
	for _, label := range labels {
		t.Control(label)
		t.Reach(label)
		t.activate(label, func() { t.Press("Enter") })
	}
}

// Tap works each control in turn by finger. It must be in sight.
func (t *Tab) Tap(labels ...string) {
	t.tb.Helper()
	for _, label := range labels {
		at := t.Center(t.WaitControl(label, func(c rig.Control) bool { return !c.Hidden }))
		t.activate(label, func() { t.TapAt(at) })
	}
}

func (t *Tab) activate(label string, act func()) {
	t.tb.Helper()
	c := t.console
	c.mu.Lock()
	before := c.choices
	c.mu.Unlock()
	act()
	t.await(fmt.Sprintf("%q to be chosen", label), func() bool { return c.choices > before && c.controls != nil })
}
