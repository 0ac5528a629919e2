package editor

import (
	"image"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

// artist turns the strokes on an easel into edits.
type artist interface {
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
)

// pointer is the state of the mouse or finger on an easel.
type pointer struct {
	artist  artist
	gesture gesture
	// at is where the pointer is, and grip the cell on which it came down.
	at   fyne.Position
	grip engine.Cell
	// onPhone is set under the mobile driver, which has its own kind of drag.
	onPhone bool
	// fingers counts those of this gesture, which share its movement.
	fingers int
	// coasts are the drags that the mobile driver is still carrying on by itself.
	coasts []*fyne.DragEvent
	wheel  float32
}

func (e *easel) cellAt(at fyne.Position) engine.Cell {
	origin := e.box(image.Rectangle{})
	return e.view.cellAt(image.Pt(int((at.X-origin.X)*e.scale+0.5), int((at.Y-origin.Y)*e.scale+0.5)))
}

func (e *easel) press(at fyne.Position, g gesture) {
	if e.lift(); e.painter == nil {
		return
	}
	e.at, e.grip, e.fingers = at, e.cellAt(at), 1
	if g == panning || g == drawing && e.artist.pans() {
		e.gesture = panning
		return
	}
	// A press on the border is meant for the cell beside it.
	if e.pictureBox().Overlaps(kit.Box{X: at.X, Y: at.Y, W: 1, H: 1}) {
		e.grip = e.view.within(e.grip, 0)
		e.gesture, e.cursor = g, e.grip
		e.artist.begin(e.grip, g == erasing)
	}
}

func (e *easel) slide(to fyne.Position) {
	if e.at = to; e.painter == nil {
		return
	}
	switch cell := e.cellAt(to); {
	case e.gesture == panning:
		e.view.pan(e.grip.X-cell.X, e.grip.Y-cell.Y)
		e.cursor = e.view.within(e.cursor, 0)
		e.show()
	case e.gesture != idle:
		// A stroke that leaves the view takes it along, a cell at a time.
		if cell = onBoard(e.view.within(cell, 1), e.view.board); cell != e.cursor {
			e.cursor = cell
			e.view.reveal(cell)
			e.artist.extend(cell)
		}
	case cell != e.cursor && e.view.shows(cell) && !e.draft.Drawing():
		e.cursor = cell
		e.showMarks()
	}
}

// lift ends the gesture in progress, if any.
func (e *easel) lift() {
	was := e.gesture
	if e.gesture = idle; was == drawing || was == erasing {
		e.artist.finish(true)
	}
}

// addFinger turns a gesture into a pan, and takes back the dot that its first finger left.
func (e *easel) addFinger() {
	was := e.gesture
	if e.gesture = panning; was != panning {
		e.artist.finish(e.cursor != e.grip)
	}
	e.grip = e.cellAt(e.at)
	if e.onPhone { // a browser reports only the latest finger
		e.fingers++
	}
}
