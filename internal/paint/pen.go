// Package paint turns boards, snakes and icons into pixels. It knows nothing
// of Fyne, so the window, thumbnails and GIFs all share one look.
package paint

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/vector"
)

// Point is a place in a [Pen]'s own units.
type Point struct{ X, Y float64 }

func (p Point) plus(q Point) Point    { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }

// polar returns the point at a distance and angle, clockwise from the right.
func polar(distance, angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{distance * cos, distance * sin}
}

// frame maps a pen's units to pixels. axis is where one unit along X leads,
// which holds both scale and rotation.
type frame struct{ origin, axis Point }

func (f frame) apply(p Point) Point {
	return f.origin.plus(Point{p.X*f.axis.X - p.Y*f.axis.Y, p.X*f.axis.Y + p.Y*f.axis.X})
}

func (f frame) scale() float64 { return math.Hypot(f.axis.X, f.axis.Y) }

// within returns a frame centred on at, turned by angle and scaled by zoom.
func (f frame) within(at Point, angle, zoom float64) frame {
	return frame{origin: f.apply(at), axis: frame{axis: f.axis}.apply(polar(zoom, angle))}
}

// Pen gathers shapes and fills their union, anti-aliased. It reuses its
// buffers, so that drawing a frame leaves no garbage.
type Pen struct {
	dst   *image.RGBA
	clip  image.Rectangle
	frame frame

	points []Point // in pixels
	ends   []int   // where each outline in points stops

	raster vector.Rasterizer
	ink    color.NRGBA
	source image.Uniform
}

// Sketch returns a picture drawn by draw, in units where the picture's height
// is 1 and its centre is the origin.
func Sketch(width, height int, draw func(*Pen)) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	var pen Pen
	pen.aim(picture, picture.Rect)
	draw(&pen)
	return picture
}

// aim confines the pen to area, whose centre becomes the origin and whose
// height becomes one unit.
func (p *Pen) aim(dst *image.RGBA, area image.Rectangle) {
	p.dst, p.clip = dst, area
	centre := area.Min.Add(area.Max)
	p.frame = frame{Point{float64(centre.X) / 2, float64(centre.Y) / 2}, Point{float64(area.Dy()), 0}}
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

func (p *Pen) add(point Point) { p.points = append(p.points, p.frame.apply(point)) }

func (p *Pen) close() *Pen {
	p.ends = append(p.ends, len(p.points))
	return p
}

// Fill paints the shapes gathered since the last fill.
func (p *Pen) Fill(ink color.NRGBA) {
	if area := p.bounds().Intersect(p.clip); !area.Empty() {
		p.trace(area)
		p.ink = ink
		p.source.C = &p.ink
		p.raster.Draw(p.dst, area, &p.source, image.Point{})
	}
	p.points, p.ends = p.points[:0], p.ends[:0]
}

func (p *Pen) bounds() image.Rectangle {
	if len(p.points) == 0 {
		return image.Rectangle{}
	}
	low, high := p.points[0], p.points[0]
	for _, point := range p.points {
		low = Point{min(low.X, point.X), min(low.Y, point.Y)}
		high = Point{max(high.X, point.X), max(high.Y, point.Y)}
	}
	return image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Ceil(high.X)), int(math.Ceil(high.Y)))
}

func (p *Pen) trace(area image.Rectangle) {
	p.raster.Reset(area.Dx(), area.Dy())
	local := func(point Point) (x, y float32) {
		return float32(point.X - float64(area.Min.X)), float32(point.Y - float64(area.Min.Y))
	}
	start := 0
	for _, end := range p.ends {
		p.raster.MoveTo(local(p.points[start]))
		for _, point := range p.points[start+1 : end] {
			p.raster.LineTo(local(point))
		}
		p.raster.ClosePath()
		start = end
	}
}
