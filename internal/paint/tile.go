package paint

import (
	"image"

	"github.com/snake/snake/engine"
)

// Tile is a part of a board's picture. Only the tiles that are shown have
// pixels, so a large board costs no more than the part of it in view.
type Tile struct {
	// Area is the tile's place in the whole picture.
	Area image.Rectangle
	// Pixels has Area for its bounds, or is nil while the tile is hidden.
	Pixels *image.RGBA

	cells   image.Rectangle
	painted bool
}

// Show gives the tile pixels, which the next draw paints, or takes them away.
func (t *Tile) Show(shown bool) {
	switch {
	case !shown:
		t.Pixels = nil
	case t.Pixels == nil:
		t.Pixels, t.painted = image.NewRGBA(t.Area), false
	}
}

// tileGrid cuts a picture along the edges of its cells.
type tileGrid struct {
	tiles []*Tile
	// side is that of a tile in cells, and across the number of tiles in a row.
	side, across int
}

func newTileGrid(g Geometry, side int) tileGrid {
	grid := tileGrid{side: side, across: (g.Size.Width + side - 1) / side}
	board := image.Rect(0, 0, g.Size.Width, g.Size.Height)
	// The tiles at the edges hold the margin.
	edge := func(cell, cells int) int {
		switch cell {
		case 0:
			return 0
		case cells:
			return cells*g.Cell + 2*g.Margin
		}
		return cell*g.Cell + g.Margin
	}
	for y := 0; y < board.Max.Y; y += side {
		for x := 0; x < board.Max.X; x += side {
			cells := image.Rect(x, y, x+side, y+side).Intersect(board)
			area := image.Rect(edge(x, board.Max.X), edge(y, board.Max.Y), edge(cells.Max.X, board.Max.X), edge(cells.Max.Y, board.Max.Y))
			grid.tiles = append(grid.tiles, &Tile{Area: area, cells: cells})
		}
	}
	return grid
}

func (g tileGrid) tileOf(cell engine.Cell) *Tile {
	return g.tiles[cell.Y/g.side*g.across+cell.X/g.side]
}

func (t *Tile) needsPainting() bool { return t.Pixels != nil && !t.painted }

func (b *Board) drawTile(tile *Tile) {
	tile.painted = true
	if g := b.geometry; !tile.Area.In(g.Bounds().Inset(g.Margin)) {
		clear(tile.Pixels.Pix)
		b.pen.aim(tile.Area, tile.Pixels)
		b.pen.underBorder(g, b.style.Theme)
		b.pen.border(g, b.edges, b.style.Theme)
	}
	for y := tile.cells.Min.Y; y < tile.cells.Max.Y; y++ {
		for x := tile.cells.Min.X; x < tile.cells.Max.X; x++ {
			b.drawCell(tile, engine.Cell{X: x, Y: y})
		}
	}
	b.changed = append(b.changed, tile.Area)
}
