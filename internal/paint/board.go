package paint

import (
	"image"

	"github.com/snake/snake/engine"
)

// Board keeps the picture of a game, and repaints only the cells that change.
type Board struct {
	style    Style
	geometry Geometry
	picture  *image.RGBA
	pen      Pen

	scene          Scene
	snakes, ghosts cast
	progress       float64
	lifted         [engine.MaxSnakes]bool
	// border is the kind of edge that has been drawn, if framed.
	border engine.Edges
	framed bool

	looks, drawn []look
	// moving cells are repainted whenever the progress changes, and stale
	// ones once more.
	moving, stale []engine.Cell
	isStale       []bool
	changed       []image.Rectangle
}

// NewBoard returns a blank picture, to be filled by [Board.Set] and [Board.Draw].
func NewBoard(geometry Geometry, style Style) *Board {
	area := geometry.Size.Area()
	return &Board{
		style: style, geometry: geometry, picture: image.NewRGBA(geometry.Bounds()),
		looks: make([]look, area), drawn: make([]look, area), isStale: make([]bool, area),
	}
}

// Still returns a picture of a position.
func Still(game *engine.Game, geometry Geometry, style Style) *image.RGBA {
	board := NewBoard(geometry, style)
	board.Set(Scene{Transition: Transition{Game: game}})
	board.Draw(1)
	return board.Picture()
}

// Picture returns the pixels, which later draws change in place. The margin
// round the border is transparent.
func (b *Board) Picture() *image.RGBA { return b.picture }

// Set chooses the scene for the next draw. Its board must be of the size
// that the geometry was made for.
func (b *Board) Set(scene Scene) {
	b.scene = scene
	b.snakes.load(scene.Transition, b.geometry.Size)
	b.ghosts.load(scene.Ghost, b.geometry.Size)
	b.markStale(b.moving...)
	b.moving = append(append(b.moving[:0], b.snakes.moving...), b.ghosts.moving...)
	b.survey()
	b.markStale(b.moving...)

	b.reframe(scene.Game.Rules().Edges)
	for i := range b.looks {
		if b.looks[i] != b.drawn[i] {
			b.markStale(b.geometry.Size.Cell(i))
			b.drawn[i] = b.looks[i]
		}
	}
}

// Draw paints the scene as it is when its step is progress of the way through,
// from 0 to 1. It returns the areas that changed, valid until the next call.
func (b *Board) Draw(progress float64) []image.Rectangle {
	if progress = clamp(progress); progress != b.progress {
		b.progress = progress
		b.markStale(b.moving...)
	}
	for _, cell := range b.stale {
		b.drawCell(cell)
		b.isStale[b.geometry.Size.Index(cell)] = false
		b.changed = append(b.changed, b.geometry.CellBounds(cell))
	}
	changed := b.changed
	b.stale, b.changed = b.stale[:0], b.changed[:0]
	return changed
}

func (b *Board) markStale(cells ...engine.Cell) {
	for _, cell := range cells {
		if at := b.geometry.Size.Index(cell); !b.isStale[at] {
			b.isStale[at] = true
			b.stale = append(b.stale, cell)
		}
	}
}

func (b *Board) reframe(edges engine.Edges) {
	if b.framed && b.border == edges {
		return
	}
	b.framed, b.border = true, edges
	clear(b.picture.Pix)
	clear(b.drawn)
	b.pen.border(b.picture, b.geometry, edges, b.style.Theme)
	b.changed = append(b.changed, b.picture.Rect)
}
