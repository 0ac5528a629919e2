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
	before     sheet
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
// begins nothing. The error is [ErrTooManyStarts] or [ErrTooManyPortals] if
// something did not fit; what did fit is placed.
func (d *Draft) Begin(brush Brush, at engine.Cell) error {
	d.Commit()
	if !d.sheet.size.Contains(at) {
		return nil
	}
	d.stroke = &stroke{brush, d.Symmetry, d.sheet.clone(), at, at}
	return d.draw(at)
}

// Extend moves the end of the stroke in progress, if any, to the cell of the
// board that is nearest to the given one.
func (d *Draft) Extend(to engine.Cell) {
	size := d.sheet.size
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
		d.sheet, d.stroke = d.stroke.before, nil
		d.revision++
	}
}

func (d *Draft) draw(to engine.Cell) error {
	k, from := d.stroke, d.stroke.last
	k.last = to
	d.revision++
	// Only a freehand stroke leaves a trail. Any other is drawn afresh.
	if k.Shape != Freehand || k.Tool == StartTool || k.Tool == PortalTool {
		d.sheet, from = k.before.clone(), k.from
	}
	switch k.Tool {
	case StartTool:
		return k.drawStarts(&d.sheet)
	case PortalTool:
		return k.drawPortals(&d.sheet)
	}
	for c := range k.Shape.cells(from, to) {
		for _, image := range k.symmetry.images(engine.Start{Head: c}, d.sheet.size) {
			if k.Tool == EraseTool {
				d.sheet.erase(image.Head)
			} else {
				d.sheet.build(image.Head)
			}
		}
	}
	return nil
}

func (k *stroke) drawStarts(s *sheet) (err error) {
	start := engine.Start{Head: k.from}
	switch there := s.at(k.from); {
	case k.last != k.from:
		start.Heading = towards(k.from, k.last)
	case there.Kind == Start:
		start.Heading = clockwise(there.Heading)
	default:
		start.Heading = towards(k.from, engine.Cell{X: s.size.Width / 2, Y: s.size.Height / 2})
	}
	for _, image := range k.symmetry.images(start, s.size) {
		err = cmp.Or(err, s.placeStart(image))
	}
	return err
}

func clockwise(d engine.Direction) engine.Direction { return d%engine.Left + 1 }

func (k *stroke) drawPortals(s *sheet) (err error) {
	// A waiting end needs one partner, and no more.
	if len(s.pending) > 0 || s.at(k.last).Kind == Portal {
		return s.placePortal(k.last)
	}
	for _, image := range k.symmetry.images(engine.Start{Head: k.last}, s.size) {
		err = cmp.Or(err, s.placePortal(image.Head))
	}
	return err
}
