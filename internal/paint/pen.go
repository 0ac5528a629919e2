// Package paint turns boards, snakes and icons into pixels. It knows nothing
// of Fyne, so the window, thumbnails and GIFs all share one look.
package paint

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/vector"
)

// Pen gathers shapes and fills their union, anti-aliased. It reuses its
// buffers, so that drawing a frame leaves no garbage.
type Pen struct {
	// targets are the parts of one picture. Pixels that none holds are skipped.
	targets []*image.RGBA
	clip    image.Rectangle
	frame   frame
	dots    dotGrid
	// undo, if set, keeps the pixels that fills cover.
	undo *undoLog

	points []Point // in pixels
	ends   []int   // where each outline in points stops

	raster        vector.Rasterizer
	mask, dotMask image.Alpha
	glyphs        sfnt.Buffer
	floodInk      color.NRGBA
	floodSource   image.Uniform
}

// Sketch returns a picture drawn by draw, in units where the picture's height
// is 1 and its centre is the origin.
func Sketch(width, height int, draw func(*Pen)) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	var pen Pen
	pen.aim(picture.Rect, picture)
	draw(&pen)
	return picture
}

// aim confines the pen to area, whose centre becomes the origin and whose
// height becomes one unit.
func (p *Pen) aim(area image.Rectangle, targets ...*image.RGBA) {
	p.targets, p.clip = append(p.targets[:0], targets...), area
	p.dots, p.undo = dotGrid{}, nil
	centre := area.Min.Add(area.Max)
	p.frame = frame{Point{float64(centre.X) / 2, float64(centre.Y) / 2}, Point{float64(area.Dy()), 0}}
}

// aimAtCell is aim for a cell of a board, which a theme may draw in dots.
func (p *Pen) aimAtCell(area image.Rectangle, theme *Theme, targets ...*image.RGBA) {
	p.aim(area, targets...)
	if theme.Dotted {
		p.dots = dotsOf(area)
	}
}

// Width returns the width of the pen's area, in units of its height.
func (p *Pen) Width() float64 { return float64(p.clip.Dx()) / float64(max(p.clip.Dy(), 1)) }

// Placed runs draw with the origin moved to at, turned by angle and scaled by zoom.
func (p *Pen) Placed(at Point, angle, zoom float64, draw func()) {
	outer := p.frame
	p.frame = outer.within(at, angle, zoom)
	draw()
	p.frame = outer
}

// lowered runs draw further down the picture, however the pen is turned.
func (p *Pen) lowered(by float64, draw func()) {
	outer := p.frame
	p.frame.origin.Y += by * outer.scale()
	draw()
	p.frame = outer
}

// clipped runs draw only on the pixels between two corners.
func (p *Pen) clipped(low, high Point, draw func()) {
	outer := p.clip
	p.clip = outer.Intersect(image.Rectangle{p.pixel(low), p.pixel(high)}.Canon())
	draw()
	p.clip = outer
}

// pixel returns the corner of a pixel that is nearest to a point.
func (p *Pen) pixel(at Point) image.Point { return floorOf(p.frame.apply(at).plus(Point{0.5, 0.5})) }

func (p *Pen) add(point Point) { p.points = append(p.points, p.frame.apply(point)) }

func (p *Pen) close() *Pen {
	p.ends = append(p.ends, len(p.points))
	return p
}

// flood replaces whole pixels, which keeps straight edges crisp.
func (p *Pen) flood(area image.Rectangle, ink color.NRGBA) {
	p.floodInk = ink
	p.floodSource.C = &p.floodInk
	for _, target := range p.targets {
		draw.Draw(target, area, &p.floodSource, image.Point{}, draw.Src)
	}
}
