package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/kit"
)

// controlLog tells the event log what the player can work and where it is, so
// that a script needs no pixel positions or counts of keys of its own.
type controlLog struct {
	shell *shell
	last  []loggedControl
	size  fyne.Size
	// pending is set while a report is queued, and owed if it is due even
	// though nothing differs.
	pending, owed bool
}

type loggedControl struct {
	Label string `json:"label"`
	Value string `json:"value,omitempty"`
	// Box is left, top, right and bottom, in the window's pixels.
	Box     [4]int `json:"box"`
	Focused bool   `json:"focused,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
}

// Changed implements [kit.Observer].
func (c *controlLog) Changed() {
	if !c.pending {
		c.pending = true
		fyne.Do(c.report)
	}
}

// Chosen implements [kit.Observer].
func (c *controlLog) Chosen(label string) { c.announce("choose", "label", label) }

// announce logs an event that a list of the controls always follows.
func (c *controlLog) announce(msg, key, value string) {
	c.shell.Log().Info(msg, key, value)
	c.owed = true
	kit.ControlsChanged()
}

func (c *controlLog) report() {
	c.pending = false
	if !c.shell.showing() {
		return
	}
	root, canvas := c.shell.root, c.shell.window.Canvas()
	// A phone keeps the content clear of its notch.
	origin, _ := canvas.InteractiveArea()
	if tab, ok := c.shell.window.(web.Tab); ok {
		origin = tab.Content().Position()
	}
	controls := []loggedControl{}
	for _, spot := range kit.ListControls(root) {
		box := spot.Box
		left, top := canvas.PixelCoordinateForPosition(origin.AddXY(box.X, box.Y))
		right, bottom := canvas.PixelCoordinateForPosition(origin.AddXY(box.X+box.W, box.Y+box.H))
		controls = append(controls, loggedControl{spot.Label, spot.Value, [4]int{left, top, right, bottom}, spot.Focused, spot.Hidden})
	}
	if c.owed || c.size != root.Size() || !slices.Equal(controls, c.last) {
		c.last, c.size, c.owed = controls, root.Size(), false
		width, height := canvas.PixelCoordinateForPosition(fyne.NewPos(c.size.Width, c.size.Height))
		c.shell.Log().Info("controls", "width", width, "height", height, "controls", controls)
	}
}
