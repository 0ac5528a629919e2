package paint

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

const gradientSteps = 16

// gradient is a color for each pixel: the one at (x, y) is step start + slope·(x, y).
type gradient struct {
	// steps are opaque pixels, as they lie in memory.
	steps   [gradientSteps]uint32
	opacity uint8
	start   float64
	slope   Point
}

func opaquePixel(c color.NRGBA) uint32 {
	return binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, 0xFF})
}

// Fill paints the shapes gathered since the last fill.
func (p *Pen) Fill(ink color.NRGBA) {
	p.fill(&gradient{steps: [gradientSteps]uint32{opaquePixel(ink)}, opacity: ink.A})
}

// fillBetween is Fill with a color that changes from one point to another.
func (p *Pen) fillBetween(from Point, first color.NRGBA, to Point, last color.NRGBA) {
	if first == last {
		p.Fill(first)
		return
	}
	from, to = p.frame.apply(from), p.frame.apply(to)
	way := to.minus(from)
	g := gradient{opacity: first.A, slope: way.times(gradientSteps / way.dot(way))}
	g.start = -g.slope.dot(from)
	for i := range g.steps {
		g.steps[i] = opaquePixel(Mix(first, last, (float64(i)+0.5)/gradientSteps))
	}
	p.fill(&g)
}

func (p *Pen) fill(g *gradient) {
	area := p.bounds().Intersect(p.clip)
	covers := func(target *image.RGBA) bool { return target.Rect.Overlaps(area) }
	if g.opacity > 0 && slices.ContainsFunc(p.targets, covers) {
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
	const one = 1 << 16 // steps are counted in fixed point
	for y := area.Min.Y; y < area.Max.Y; y++ {
		covers := mask.Pix[mask.PixOffset(area.Min.X, y):][:area.Dx()]
		start := g.start + g.slope.dot(Point{float64(area.Min.X), float64(y)})
		blendRow(rowOf(target, area, y), covers, g, int(start*one), int(g.slope.X*one))
	}
}

func blendRow(row, covers []byte, g *gradient, step, slope int) {
	const evenBytes, half = 0x00FF00FF, 0x00800080
	opacity := uint32(g.opacity) + uint32(g.opacity>>7) // out of 256
	for x := 0; x < len(covers); x++ {
		cover := uint32(covers[x])
		if cover == 0 {
			for x+9 <= len(covers) && binary.LittleEndian.Uint64(covers[x+1:]) == 0 {
				x += 8
			}
			continue
		}
		ink, pixel := g.steps[min(max((step+slope*x)>>16, 0), gradientSteps-1)], row[4*x:4*x+4]
		if over := (cover + cover>>7) * opacity >> 8; over < 256 {
			// Two channels are mixed in each multiplication.
			old := binary.LittleEndian.Uint32(pixel)
			even := (ink&evenBytes*over + old&evenBytes*(256-over) + half) >> 8
			odd := ink>>8&evenBytes*over + old>>8&evenBytes*(256-over) + half
			ink = even&evenBytes | odd&^evenBytes
		}
		binary.LittleEndian.PutUint32(pixel, ink)
	}
}
