package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

const gradientSteps = 16

// gradient is a color for each pixel: the one at (x, y) is step start + slope·(x, y).
type gradient struct {
	steps [gradientSteps]color.NRGBA
	start float64
	slope Point
}

// Fill paints the shapes gathered since the last fill.
func (p *Pen) Fill(ink color.NRGBA) { p.fill(&gradient{steps: [gradientSteps]color.NRGBA{ink}}) }

// fillBetween is Fill with a color that changes from one point to another.
func (p *Pen) fillBetween(from Point, first color.NRGBA, to Point, last color.NRGBA) {
	if first == last {
		p.Fill(first)
		return
	}
	from, to = p.frame.apply(from), p.frame.apply(to)
	way := to.minus(from)
	g := gradient{slope: way.times(gradientSteps / way.dot(way))}
	g.start = -g.slope.dot(from)
	for i := range g.steps {
		g.steps[i] = Mix(first, last, (float64(i)+0.5)/gradientSteps)
	}
	p.fill(&g)
}

func (p *Pen) fill(g *gradient) {
	area := p.bounds().Intersect(p.clip)
	covers := func(target *image.RGBA) bool { return target.Rect.Overlaps(area) }
	if g.steps[0].A > 0 && slices.ContainsFunc(p.targets, covers) {
		if p.dots.perPixel > 0 {
			p.traceDots(area)
		} else {
			p.trace(&p.mask, area)
		}
		for _, target := range p.targets {
			if part := area.Intersect(target.Rect); !part.Empty() {
				p.undo.save(target, part)
				blend(target, part, &p.mask, g)
			}
		}
	}
	p.points, p.ends = p.points[:0], p.ends[:0]
}

func floorOf(p Point) image.Point { return image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))) }

func (p *Pen) bounds() image.Rectangle {
	if len(p.points) == 0 {
		return image.Rectangle{}
	}
	low, high := p.points[0], p.points[0]
	for _, point := range p.points {
		low = Point{min(low.X, point.X), min(low.Y, point.Y)}
		high = Point{max(high.X, point.X), max(high.Y, point.Y)}
	}
	return image.Rectangle{floorOf(low), floorOf(high).Add(image.Pt(1, 1))}.Inset(-p.dots.side)
}

// reshape gives a mask new bounds, and keeps its memory.
func reshape(mask *image.Alpha, area image.Rectangle) {
	pixels := area.Dx() * area.Dy()
	*mask = image.Alpha{Pix: slices.Grow(mask.Pix[:0], pixels)[:pixels], Stride: area.Dx(), Rect: area}
}

// trace works out how much of each pixel in area the shapes cover.
func (p *Pen) trace(mask *image.Alpha, area image.Rectangle) {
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
	// The rasteriser's fast path needs a mask at the origin.
	reshape(mask, p.raster.Bounds())
	p.raster.DrawOp = draw.Src
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = area
}

// blend is most of the cost of a frame. It is several times as fast as
// [draw.DrawMask], which has no quick way with gradients or covered pixels.
func blend(target *image.RGBA, area image.Rectangle, mask *image.Alpha, g *gradient) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := target.Pix[target.PixOffset(area.Min.X, y):]
		start := g.start + g.slope.dot(Point{float64(area.Min.X), float64(y)})
		for x, cover := range mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()] {
			if cover == 0 {
				continue
			}
			ink := g.steps[min(max(int(start+g.slope.X*float64(x)), 0), gradientSteps-1)]
			pixel := (*[4]uint8)(row[4*x:])
			if cover&ink.A == 0xFF {
				*pixel = [4]uint8{ink.R, ink.G, ink.B, 0xFF}
				continue
			}
			const whole = 0xFF * 0xFF
			over := uint32(cover) * uint32(ink.A)
			mix := func(top, under uint8) uint8 {
				return uint8((uint32(top)*over + uint32(under)*(whole-over) + whole/2) / whole)
			}
			*pixel = [4]uint8{mix(ink.R, pixel[0]), mix(ink.G, pixel[1]), mix(ink.B, pixel[2]), mix(0xFF, pixel[3])}
		}
	}
}
