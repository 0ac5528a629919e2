package editor

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

// strokeHandler turns the strokes on the canvas into edits.
type strokeHandler interface {
	begin(at engine.Cell, erase bool)
	extend(to engine.Cell)
	// finish keeps the stroke, or takes it back.
	finish(keep bool)
	// pans reports whether a drag should move the view instead.
	pans() bool
}

type gesture uint8

const (
	idle gesture = iota
	drawing
	erasing
	panning
	pinching
)

// pinchStep is how much fingers must spread, or close, for one step of zoom.
const pinchStep = 1.45

// pointer is the state of the mouse or fingers on the canvas.
type pointer struct {
	strokes strokeHandler
	gesture gesture
	// at is where the pointer is, and from where it came down.
	at, from fyne.Position
	// held is the cell that a pan or a pinch keeps under the pointer.
	held engine.Cell
	// fingers holds the place of each finger of this gesture, by its ID.
	fingers map[int]fyne.Position
	// span is how far apart a pinch's fingers were at its latest step of zoom.
	span float32
	// onPhone is set under the mobile driver, which has its own kind of drag.
	onPhone bool
	// madeUp holds the drags that the mobile driver is carrying on after a lift.
	madeUp []*fyne.DragEvent
	wheel  float32
}

func (c *mapCanvas) cellAt(at fyne.Position) engine.Cell {
	origin := c.box(image.Rectangle{})
	return c.view.cellAt(image.Pt(int((at.X-origin.X)*c.scale+0.5), int((at.Y-origin.Y)*c.scale+0.5)))
}

func (c *mapCanvas) press(at fyne.Position, g gesture) {
	if c.lift(); c.painter == nil {
		return
	}
	c.at, c.from, c.held = at, at, c.cellAt(at)
	if g == panning || g == drawing && c.strokes.pans() {
		c.gesture = panning
		return
	}
	// A press on the border is meant for the cell beside it.
	if c.pictureBox().Overlaps(kit.Box{X: at.X, Y: at.Y, W: 1, H: 1}) {
		c.gesture, c.cursor = g, c.view.nearestShown(c.held)
		c.strokes.begin(c.cursor, g == erasing)
	}
}

func (c *mapCanvas) slide(to fyne.Position) {
	if c.at = to; c.painter == nil {
		return
	}
	switch cell := c.cellAt(to); {
	case c.gesture == panning, c.gesture == pinching:
		c.view.pan(c.held.X-cell.X, c.held.Y-cell.Y)
		c.cursor = c.view.nearestShown(c.cursor)
		c.show()
	case c.gesture != idle:
		// A stroke stops at the edge of the view, so nothing is built unseen.
		if cell = c.view.nearestShown(cell); cell != c.cursor {
			c.cursor = cell
			c.strokes.extend(cell)
		}
	case cell != c.cursor && c.view.shows(cell) && !c.draft.Drawing():
		c.cursor = cell
		c.showMarks()
	}
}

// lift ends the gesture in progress, if any. It forgets every finger, because
// the mobile driver does not always say which one has lifted.
func (c *mapCanvas) lift() {
	was := c.gesture
	if c.gesture, c.fingers = idle, nil; was == drawing || was == erasing {
		c.strokes.finish(true)
	}
}

// placeFinger notes where a finger is. Two fingers move and zoom the view, and a third is ignored.
func (c *mapCanvas) placeFinger(id int, at fyne.Position) {
	if _, known := c.fingers[id]; !known && len(c.fingers) == 2 {
		return
	}
	if c.fingers[id] = at; len(c.fingers) < 2 || c.painter == nil {
		return
	}
	var other fyne.Position
	for otherID, place := range c.fingers {
		if otherID != id {
			other = place
		}
	}
	// Fingers that nearly touch would zoom at every tremor.
	middle, span := fyne.NewPos((at.X+other.X)/2, (at.Y+other.Y)/2), max(distance(at, other), kit.Dp(fingerCell))
	if c.gesture != pinching {
		c.beginPinch(middle, span)
	}
	c.pinch(middle, span)
}

// beginPinch takes back what the first finger drew, unless it had gone too far for a slip.
func (c *mapCanvas) beginPinch(middle fyne.Position, span float32) {
	if c.gesture == drawing {
		c.strokes.finish(distance(c.from, c.at) > kit.Dp(fingerCell))
	}
	c.gesture, c.held, c.span = pinching, c.cellAt(middle), span
}

func (c *mapCanvas) pinch(middle fyne.Position, span float32) {
	by := 0
	switch {
	case span > c.span*pinchStep:
		by = 1
	case span < c.span/pinchStep:
		by = -1
	}
	if by != 0 {
		c.span, c.cursor = span, c.view.nearestShown(c.held)
		c.zoom(by)
		c.onView()
	}
	c.slide(middle)
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}
