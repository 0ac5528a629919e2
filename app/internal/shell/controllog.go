package shell

import (
	"log/slog"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// controlLog tells the event log what the player can work and where it is, so
// that a script needs no pixel positions or counts of keys of its own.
type controlLog struct {
	log  *slog.Logger
	view *view
	post func(func())

	last []loggedControl
	size fyne.Size
	// pending is set while a report is queued, and owed if it is due even
	// though nothing differs.
	pending, owed bool
}

type loggedControl struct {
	ID    kit.ControlID `json:"id"`
	Label string        `json:"label"`
	Text  string        `json:"text"`
	Value string        `json:"value,omitempty"`
	// Box is left, top, right and bottom, in the window's pixels.
	Box     [4]int `json:"box"`
	Focused bool   `json:"focused,omitempty"`
	Hidden  bool   `json:"hidden,omitempty"`
}

func newControlLog(log *slog.Logger, view *view, post func(func())) *controlLog {
	return &controlLog{log: log, view: view, post: post}
}

// Changed implements [kit.Observer].
func (c *controlLog) Changed() {
	if !c.pending {
		c.pending = true
		c.post(c.report)
	}
}

// Chosen implements [kit.Observer].
func (c *controlLog) Chosen(item kit.Item) {
	c.log.Info("choose", "id", item.ID(), "label", item.Label().English(), "text", item.Label().String())
	c.owe()
}

// announce logs that a screen or a dialog has come up.
func (c *controlLog) announce(event, name string) {
	c.log.Info(event, "name", name)
	c.owe()
}

func (c *controlLog) owe() {
	c.owed = true
	kit.ControlsChanged()
}

func (c *controlLog) report() {
	// A script taps as soon as it has the list, and the guard would take that tap.
	if wait := c.view.guard.Remaining(); wait > 0 {
		time.AfterFunc(wait, func() { c.post(c.report) })
		return
	}
	c.pending = false
	controls, root := []loggedControl{}, c.view.root
	if root.Size().IsZero() || len(root.Objects) == 0 {
		return
	}
	for _, control := range kit.ListControls(root) {
		box := control.Box
		left, top := c.view.pixel(fyne.NewPos(box.X, box.Y))
		right, bottom := c.view.pixel(fyne.NewPos(box.X+box.W, box.Y+box.H))
		controls = append(controls, loggedControl{
			ID: control.ID, Label: control.Label.English(), Text: control.Label.String(), Value: control.Value.English(),
			Box: [4]int{left, top, right, bottom}, Focused: control.Focused, Hidden: control.Hidden,
		})
	}
	if c.owed || c.size != root.Size() || !slices.Equal(controls, c.last) {
		c.last, c.size, c.owed = controls, root.Size(), false
		width, height := c.view.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(c.size.Width, c.size.Height))
		c.log.Info("controls", "width", width, "height", height, "controls", controls)
	}
}
