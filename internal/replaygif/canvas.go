package replaygif

import (
	"image"
	"image/color"
	"strconv"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
)

// The layout, in pixels: a band for the scores above the board.
const (
	bandHeight = 36
	padding    = 6
	margin     = 6 // holds the border

	// The longer side of a board is about usualSide, with cells of at least minCell.
	usualSide, minCell = 480, 7
)

// canvas paints frames, and works out how each differs from the last.
type canvas struct {
	style   paint.Style
	palette *palette
	board   *paint.Board
	scores  [engine.MaxSnakes]int
	// painted counts the pixels repainted so far.
	painted int

	// shown is what a viewer sees. changes is transparent but for the pixels
	// that differ from the last frame, which all lie in dirty.
	shown, changes *image.Paletted
	dirty, taken   image.Rectangle
}

func newCanvas(size engine.Size, style paint.Style, p *palette) *canvas {
	cell := max(usualSide/max(size.Width, size.Height), minCell)
	geometry := paint.Geometry{Size: size, Cell: cell, Margin: margin}
	bounds := image.Rect(0, 0, geometry.Bounds().Dx()+2*padding, geometry.Bounds().Dy()+bandHeight+padding)
	c := &canvas{
		style: style, palette: p, board: paint.NewBoard(geometry, style),
		shown: image.NewPaletted(bounds, nil), changes: image.NewPaletted(bounds, nil),
	}
	c.scores[0] = -1 // so that the band is drawn
	c.merge(image.NewRGBA(bounds), bounds, image.Point{})
	return c
}

func (c *canvas) size() image.Point { return c.shown.Rect.Size() }

func (c *canvas) drawBoard(progress float64) {
	for _, area := range c.board.Draw(progress) {
		c.merge(c.board.Picture(), area, image.Pt(padding, bandHeight))
	}
}

func (c *canvas) drawScores(game *engine.Game, speedup int64) {
	var scores [engine.MaxSnakes]int
	snakes := game.Rules().Snakes
	for n := range snakes {
		scores[n] = game.Snake(n).Score
	}
	if scores == c.scores {
		return
	}
	c.scores = scores
	var labels []label
	for n, score := range scores[:snakes] {
		labels = append(labels, label{strconv.Itoa(score), c.style.Snakes[n].Colors.Head})
	}
	if snakes == 1 {
		labels[0] = label{strconv.Itoa(scores[0]), c.style.Theme.Text}
	}
	if speedup > 1 {
		labels = append(labels, label{"×" + strconv.Itoa(int(speedup)), c.style.Theme.Muted})
	}
	band := paint.Sketch(c.size().X, bandHeight, func(pen *paint.Pen) { drawLabels(pen, labels) })
	c.merge(band, band.Rect, image.Point{})
}

type label struct {
	text string
	ink  color.NRGBA
}

// drawLabels spreads the labels across the pen's area, smaller if they are crowded.
func drawLabels(pen *paint.Pen, labels []label) {
	const fullHeight, widthPerHeight, gap = 0.42, 0.82, 1
	characters := 0
	for _, l := range labels {
		characters += len(l.text) + gap
	}
	pitch := pen.Width() / float64(characters)
	left := -pen.Width() / 2
	for _, l := range labels {
		width := pitch * float64(len(l.text)+gap)
		pen.Letters(l.text, paint.Point{X: left + width/2}, min(fullHeight, pitch/widthPerHeight)).Fill(l.ink)
		left += width
	}
}

// merge puts an area of picture on the canvas, moved by offset.
func (c *canvas) merge(picture *image.RGBA, area image.Rectangle, offset image.Point) {
	c.forgetTaken()
	c.painted += area.Dx() * area.Dy()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := c.shown.PixOffset(area.Min.X+offset.X, y+offset.Y)
		first, last := area.Dx(), -1
		for x := range area.Dx() {
			if index := c.palette.index(picture.RGBAAt(area.Min.X+x, y)); index != c.shown.Pix[at+x] {
				c.shown.Pix[at+x], c.changes.Pix[at+x] = index, index
				first, last = min(first, x), x
			}
		}
		if last >= 0 {
			c.dirty = c.dirty.Union(image.Rect(area.Min.X+first, y, area.Min.X+last+1, y+1).Add(offset))
		}
	}
}

// takeChanges returns what has changed since the last call. The result is
// valid until something more is shown.
func (c *canvas) takeChanges() *image.Paletted {
	c.forgetTaken()
	c.taken, c.dirty = c.dirty, image.Rectangle{}
	return c.changes.SubImage(c.taken).(*image.Paletted)
}

func (c *canvas) forgetTaken() {
	for y := c.taken.Min.Y; y < c.taken.Max.Y; y++ {
		clear(c.changes.Pix[c.changes.PixOffset(c.taken.Min.X, y):][:c.taken.Dx()])
	}
	c.taken = image.Rectangle{}
}
