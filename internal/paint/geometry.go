package paint

import (
	"image"

	"github.com/snake/snake/engine"
)

// maxCellPixels bounds the work of a frame when a tiny board fills a huge screen.
const maxCellPixels = 200

// Geometry is where a board's cells lie in its picture. It is all in whole
// pixels, so that cells are square and crisp.
type Geometry struct {
	Size engine.Size
	// Cell is the side of a cell, and Margin the room for the border.
	Cell, Margin int
}

// Fit returns the largest geometry whose picture is no bigger than room.
func Fit(size engine.Size, room image.Point, margin int) Geometry {
	cell := min((room.X-2*margin)/size.Width, (room.Y-2*margin)/size.Height)
	return Geometry{Size: size, Cell: min(max(cell, 1), maxCellPixels), Margin: margin}
}

// Bounds returns the whole picture.
func (g Geometry) Bounds() image.Rectangle {
	return image.Rect(0, 0, g.Size.Width*g.Cell+2*g.Margin, g.Size.Height*g.Cell+2*g.Margin)
}

// CellBounds returns the pixels of c.
func (g Geometry) CellBounds(c engine.Cell) image.Rectangle {
	return image.Rect(0, 0, g.Cell, g.Cell).Add(image.Pt(g.Margin+c.X*g.Cell, g.Margin+c.Y*g.Cell))
}
