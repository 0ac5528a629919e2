package replaygif

import (
	"fmt"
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

// screen paints frames, and works out how each differs from the last.
type screen struct {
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

func newScreen(size engine.Size, style paint.Style, p *palette) *screen {
	cell := max(usualSide/max(size.Width, size.Height), minCell)
	geometry := paint.Geometry{Size: size, Cell: cell, Margin: margin}
	bounds := image.Rect(0, 0, geometry.Bounds().Dx()+2*padding, geometry.Bounds().Dy()+bandHeight+padding)
	s := &screen{
		style: style, palette: p, board: paint.NewBoard(geometry, style),
		shown: image.NewPaletted(bounds, nil), changes: image.NewPaletted(bounds, nil),
	}
	s.scores[0] = -1 // so that the band is drawn
	s.merge(image.NewRGBA(bounds), bounds, image.Point{})
	return s
}

func (s *screen) size() image.Point { return s.shown.Rect.Size() }

func (s *screen) showBoard(scene paint.Scene, progress float64) {
	s.board.Set(scene)
	for _, area := range s.board.Draw(progress) {
		s.merge(s.board.Picture(), area, image.Pt(padding, bandHeight))
	}
}

func (s *screen) showScores(game *engine.Game, speedup int64) {
	var scores [engine.MaxSnakes]int
	snakes := game.Rules().Snakes
	for n := range snakes {
		scores[n] = game.Snake(n).Score
	}
	if scores == s.scores {
		return
	}
	s.scores = scores
	var labels []label
	for n, score := range scores[:snakes] {
		labels = append(labels, label{strconv.Itoa(score), s.style.Snakes[n].Colors.Head})
	}
	if snakes == 1 {
		labels[0] = label{"Score " + labels[0].text, s.style.Theme.Text}
	}
	if speedup > 1 {
		labels = append(labels, label{fmt.Sprintf("%d× speed", speedup), s.style.Theme.Muted})
	}
	band := paint.Sketch(s.size().X, bandHeight, func(pen *paint.Pen) { letter(pen, labels) })
	s.merge(band, band.Rect, image.Point{})
}

type label struct {
	text string
	ink  color.NRGBA
}

// letter spreads the labels across the pen's area, smaller if they are crowded.
func letter(pen *paint.Pen, labels []label) {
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

// merge puts an area of picture on the screen, moved by offset.
func (s *screen) merge(picture *image.RGBA, area image.Rectangle, offset image.Point) {
	s.forgetTaken()
	s.painted += area.Dx() * area.Dy()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		at := s.shown.PixOffset(area.Min.X+offset.X, y+offset.Y)
		first, last := area.Dx(), -1
		for x := range area.Dx() {
			if index := s.palette.index(picture.RGBAAt(area.Min.X+x, y)); index != s.shown.Pix[at+x] {
				s.shown.Pix[at+x], s.changes.Pix[at+x] = index, index
				first, last = min(first, x), x
			}
		}
		if last >= 0 {
			s.dirty = s.dirty.Union(image.Rect(area.Min.X+first, y, area.Min.X+last+1, y+1).Add(offset))
		}
	}
}

// takeChanges returns what has changed since the last call. The result is
// valid until something more is shown.
func (s *screen) takeChanges() *image.Paletted {
	s.forgetTaken()
	s.taken, s.dirty = s.dirty, image.Rectangle{}
	return s.changes.SubImage(s.taken).(*image.Paletted)
}

func (s *screen) forgetTaken() {
	for y := s.taken.Min.Y; y < s.taken.Max.Y; y++ {
		clear(s.changes.Pix[s.changes.PixOffset(s.taken.Min.X, y):][:s.taken.Dx()])
	}
	s.taken = image.Rectangle{}
}
