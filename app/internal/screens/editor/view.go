package editor

import (
	"image"
	"math"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
)

// zoomStep is the most that one step of zoom enlarges a cell.
const zoomStep = 2

// view is the part of a board that is on show. It moves by whole cells, and
// its lengths are in pixels.
type view struct {
	board engine.Size
	room  image.Point
	// margin is for the border, and finger is the side of a cell at the closest zoom.
	margin, finger int
	// level counts steps of zoom from the whole board.
	level  int
	corner engine.Cell
}

func (v *view) fitted() int { return paint.Fit(v.board, v.room, v.margin).Cell }

// levels returns how many steps lead from the whole board to cells of a finger's size.
func (v *view) levels() int {
	ratio := float64(v.finger) / float64(v.fitted())
	return max(0, int(math.Ceil(math.Log(ratio)/math.Log(zoomStep))))
}

func (v *view) canZoom(by int) bool {
	return v.finger > 0 && v.level+by >= 0 && v.level+by <= v.levels()
}

func (v *view) whole() bool { return v.geometry().Size == v.board }

// geometry returns that of the cells on show.
func (v *view) geometry() paint.Geometry {
	cell := v.fitted()
	if v.level > 0 {
		share := float64(v.level) / float64(v.levels())
		cell = int(math.Round(float64(cell) * math.Pow(float64(v.finger)/float64(cell), share)))
	}
	count := func(room, cells int) int { return min(max((room-2*v.margin)/cell, 1), cells) }
	size := engine.Size{Width: count(v.room.X, v.board.Width), Height: count(v.room.Y, v.board.Height)}
	return paint.Geometry{Size: size, Cell: cell, Margin: v.margin}
}

// origin returns where the picture lies in the room.
func (v *view) origin() image.Point { return v.room.Sub(v.geometry().Bounds().Size()).Div(2) }

// pan moves the view as far as the board allows.
func (v *view) pan(dx, dy int) {
	v.level = min(v.level, v.levels())
	shown := v.geometry().Size
	v.corner.X = min(max(v.corner.X+dx, 0), v.board.Width-shown.Width)
	v.corner.Y = min(max(v.corner.Y+dy, 0), v.board.Height-shown.Height)
}

// reveal pans as little as will show a cell.
func (v *view) reveal(c engine.Cell) {
	shown := v.geometry().Size
	beyond := func(at, count int) int { return min(at, 0) + max(at-count+1, 0) }
	v.pan(beyond(c.X-v.corner.X, shown.Width), beyond(c.Y-v.corner.Y, shown.Height))
}

// zoom keeps a cell where it is in the room, as nearly as it can.
func (v *view) zoom(by int, about engine.Cell) {
	if !v.canZoom(by) {
		return
	}
	was := v.cellBounds(about)
	v.level += by
	now := v.cellAt(was.Min.Add(was.Max).Div(2))
	v.pan(about.X-now.X, about.Y-now.Y)
	v.reveal(about)
}

func (v *view) shows(c engine.Cell) bool {
	return v.geometry().Size.Contains(engine.Cell{X: c.X - v.corner.X, Y: c.Y - v.corner.Y})
}

// cellAt returns the cell under a pixel of the room, which may be out of view
// or beyond the board.
func (v *view) cellAt(pixel image.Point) engine.Cell {
	pixel, side := pixel.Sub(v.origin()), float64(v.geometry().Cell)
	count := func(length int) int { return int(math.Floor(float64(length-v.margin) / side)) }
	return engine.Cell{X: v.corner.X + count(pixel.X), Y: v.corner.Y + count(pixel.Y)}
}

func (v *view) cellBounds(c engine.Cell) image.Rectangle {
	return v.geometry().CellBounds(engine.Cell{X: c.X - v.corner.X, Y: c.Y - v.corner.Y}).Add(v.origin())
}

// nearestShown returns the cell in view that is nearest to c.
func (v *view) nearestShown(c engine.Cell) engine.Cell {
	shown := v.geometry().Size
	return engine.Cell{
		X: min(max(c.X, v.corner.X), v.corner.X+shown.Width-1),
		Y: min(max(c.Y, v.corner.Y), v.corner.Y+shown.Height-1),
	}
}
