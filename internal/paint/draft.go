package paint

import (
	"image"
	"image/draw"

	"github.com/snake/snake/engine"
)

// Flaw is what is wrong with a cell of a map that is being drawn.
type Flaw uint8

// Each flaw has a shape of its own, as well as a color.
const (
	NoFlaw Flaw = iota
	// Sealed floor is crossed out.
	Sealed
	// WrapOnly floor is dotted.
	WrapOnly
	// Unsafe is a start with crossed eyes, in a frame.
	Unsafe
	// Unpaired is a portal with a broken ring.
	Unpaired
	// Misplaced is a level's apple, star or burrow, in a frame.
	Misplaced
)

// DraftCell is one cell of a map that is being drawn.
type DraftCell struct {
	Ground engine.Ground
	Flaw   Flaw
	// Item is one that a level puts there.
	Item engine.ItemKind
	// Number is that of the pair of portals or of the start, from 0, or the one that an apple shows.
	Number uint8
	// Heading is set on the cells of a snake at its start, and FromHead counts along them.
	Heading  engine.Direction
	FromHead uint8
}

// DraftMap is a whole map of cells, in row order.
type DraftMap struct {
	Size  engine.Size
	Cells []DraftCell
}

func (m DraftMap) ground(c engine.Cell) engine.Ground { return m.Cells[m.Size.Index(c)].Ground }

// draftState is all that decides a cell's pixels.
type draftState struct {
	DraftCell
	joined sides
	floor  floorKind
	// known is false for a cell that has never been painted.
	known bool
}

// Draft keeps the picture of all or part of a map, and repaints only the
// cells that change. Each kind of cell is drawn once and then copied, so that
// panning is cheap too.
type Draft struct {
	style    Style
	geometry Geometry
	picture  *image.RGBA
	pen      Pen

	pixels  map[draftState]*image.RGBA
	drawn   []draftState
	framed  draftView
	changed []image.Rectangle
}

// NewDraft returns a blank picture of as many cells as the geometry has.
func NewDraft(geometry Geometry, style Style) *Draft {
	return &Draft{
		style: style, geometry: geometry, picture: image.NewRGBA(geometry.Bounds()),
		pixels: map[draftState]*image.RGBA{}, drawn: make([]draftState, geometry.Size.Area()),
	}
}

// Picture returns the pixels, which later draws change in place.
func (d *Draft) Picture() *image.RGBA { return d.picture }

// Draw paints the part of a map that begins at corner, which must leave room
// for the geometry. It returns the areas that changed, valid until the next call.
func (d *Draft) Draw(m DraftMap, corner engine.Cell) []image.Rectangle {
	d.changed = d.changed[:0]
	d.drawFrame(draftView{m.Size, corner})
	shown := d.geometry.Size
	for y := range shown.Height {
		var row image.Rectangle
		for x := range shown.Width {
			s := draftStateOf(m, engine.Cell{X: corner.X + x, Y: corner.Y + y})
			if drawn := &d.drawn[y*shown.Width+x]; s != *drawn {
				*drawn = s
				area := d.geometry.CellBounds(engine.Cell{X: x, Y: y})
				draw.Draw(d.picture, area, d.pixelsOf(s), image.Point{}, draw.Src)
				row = row.Union(area)
			}
		}
		if !row.Empty() {
			d.changed = append(d.changed, row)
		}
	}
	return d.changed
}

func draftStateOf(m DraftMap, c engine.Cell) draftState {
	s := draftState{DraftCell: m.Cells[m.Size.Index(c)], floor: floorKindOf(c), known: true}
	if s.Ground == engine.WallGround {
		s.joined = wallSides(c, m.Size, m.ground)
	}
	return s
}

func (d *Draft) pixelsOf(s draftState) *image.RGBA {
	pixels, made := d.pixels[s]
	if !made {
		pixels = image.NewRGBA(image.Rect(0, 0, d.geometry.Cell, d.geometry.Cell))
		d.pen.aimAtCell(pixels.Rect, d.style.Theme, pixels)
		d.pen.draftCell(s, &d.style)
		d.pixels[s] = pixels
	}
	return pixels
}
