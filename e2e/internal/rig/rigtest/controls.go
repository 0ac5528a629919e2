//go:build linux

package rigtest

import "github.com/snake/snake/e2e/internal/rig"

// Choose is [rig.Game.Choose] for each label in turn.
func (g Game) Choose(labels ...string) {
	g.tb.Helper()
	for _, label := range labels {
		g.Must(g.Game.Choose(label))
	}
}

// Tap is [rig.Game.Tap] for each label in turn.
func (g Game) Tap(labels ...string) {
	g.tb.Helper()
	for _, label := range labels {
		g.Must(g.Game.Tap(label))
	}
}

// Set is [rig.Game.Set] by keyboard.
func (g Game) Set(label, value string) {
	g.tb.Helper()
	g.Must(g.Game.Set(g.Game.Choose, label, value))
}

// Control is [rig.Game.Control].
func (g Game) Control(label string) rig.Control {
	g.tb.Helper()
	control, err := g.Game.Control(label)
	g.Must(err)
	return control
}

// WaitValue waits until a control shows a value.
func (g Game) WaitValue(label, value string) {
	g.tb.Helper()
	_, err := g.WaitControls(label+" to show "+value, func(controls rig.Controls) bool {
		control, found := controls.Find(label)
		return found && control.Value == value
	})
	g.Must(err)
}

// Answer is [rig.Game.Answer].
func (g Game) Answer(text string) {
	g.tb.Helper()
	g.Must(g.Game.Answer(text))
}
