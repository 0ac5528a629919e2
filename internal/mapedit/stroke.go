package mapedit

import (
	"cmp"

	"github.com/snake/snake/engine"
)

// Brush is a tool with its settings.
type Brush struct {
	Tool Tool
	// Shape is for walls and erasing.
	Shape Shape
}

// stroke is one press of a pointer or key, from down to up.
type stroke struct {
	Brush
	symmetry   Symmetry
	before     snapshot
	from, last engine.Cell
}

// Apply makes a whole stroke on one cell.
func (d *Draft) Apply(brush Brush, at engine.Cell) error {
	err := d.Begin(brush, at)
	d.Commit()
	return err
}

// Begin commits any stroke in progress and starts another. The draft shows it
// at once, and until [Draft.Commit] or [Draft.Cancel]. A cell beyond the board
// begins nothing. The error is [ErrTooManyStarts] or one like it if
// something did not fit; what did fit is placed.
func (d *Draft) Begin(brush Brush, at engine.Cell) error {
	d.Commit()
	if !d.shown.size.Contains(at) {
		return nil
	}
	d.stroke = &stroke{brush, d.Symmetry, d.shown.clone(), at, at}
	return d.draw(at)
}

// Extend moves the end of the stroke in progress, if any, to the cell of the
// board that is nearest to the given one.
func (d *Draft) Extend(to engine.Cell) {
	size := d.shown.size
	to = engine.Cell{X: min(max(to.X, 0), size.Width-1), Y: min(max(to.Y, 0), size.Height-1)}
	if d.stroke != nil && to != d.stroke.last {
		_ = d.draw(to) // Begin has told of any limit
	}
}

// Drawing reports whether a stroke is in progress.
func (d *Draft) Drawing() bool { return d.stroke != nil }

// Commit keeps the stroke in progress, if any, as one step.
func (d *Draft) Commit() {
	if d.stroke != nil {
		d.remember(d.stroke.before)
		d.stroke = nil
	}
}

// Cancel drops the stroke in progress, if any.
func (d *Draft) Cancel() {
	if d.stroke != nil {
		d.shown, d.stroke = d.stroke.before, nil
		d.revision++
	}
}

func (d *Draft) draw(to engine.Cell) error {
	st, from := d.stroke, d.stroke.last
	st.last = to
	d.revision++
	// Only a freehand stroke leaves a trail. Any other is drawn afresh.
	if st.Shape != Freehand || !st.Tool.HasShapes() {
		d.shown, from = st.before.clone(), st.from
	}
	switch st.Tool {
	case StartTool, MoveStartTool:
		return st.drawStarts(&d.shown)
	case PortalTool:
		return st.drawPortals(&d.shown)
	case AppleTool:
		return st.drawThing(&d.shown, Apple)
	case StarTool:
		return st.drawThing(&d.shown, Star)
	case BurrowTool:
		return st.drawThing(&d.shown, Burrow)
	}
	for c := range st.Shape.cells(from, to) {
		for _, image := range st.symmetry.mirrorImages(engine.Start{Head: c}, d.shown.size) {
			if st.Tool == EraseTool {
				d.shown.erase(image.Head)
			} else {
				d.shown.build(image.Head)
			}
		}
	}
	return nil
}

func (st *stroke) drawStarts(s *snapshot) (err error) {
	start := engine.Start{Head: st.from}
	switch there := s.at(st.from); {
	case st.last != st.from:
		start.Heading = towards(st.from, st.last)
	case there.Kind == Start:
		start.Heading = clockwise(there.Heading)
	default:
		start.Heading = towards(st.from, engine.Cell{X: s.size.Width / 2, Y: s.size.Height / 2})
	}
	if st.Tool == MoveStartTool {
		return s.moveStart(start)
	}
	for _, image := range st.symmetry.mirrorImages(start, s.size) {
		err = cmp.Or(err, s.placeStart(image))
	}
	return err
}

func clockwise(d engine.Direction) engine.Direction { return d%engine.Left + 1 }

func (st *stroke) drawPortals(s *snapshot) (err error) {
	// A waiting end needs one partner, and no more.
	if len(s.pending) > 0 || s.at(st.last).Kind == Portal {
		return s.placePortal(st.last)
	}
	for _, image := range st.symmetry.mirrorImages(engine.Start{Head: st.last}, s.size) {
		err = cmp.Or(err, s.placePortal(image.Head))
	}
	return err
}
