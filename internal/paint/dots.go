package paint

import (
	"image"
	"math"
)

// dotsPerCell is about how many dots wide a cell of a dotted theme is.
const dotsPerCell = 13

// dotGrid divides a picture into square dots that are each on or off. The zero
// value leaves it smooth.
type dotGrid struct {
	origin   Point
	perPixel float64
	// side is that of a dot in pixels, rounded up.
	side int
}

// dotsOf returns the grid that divides a cell into whole dots. A tiny cell
// stays smooth, since nothing could be told apart in so few.
func dotsOf(cell image.Rectangle) dotGrid {
	pixels := float64(cell.Dx())
	if pixels < 10 {
		return dotGrid{}
	}
	dots := math.Round(pixels / math.Round(pixels/dotsPerCell))
	return dotGrid{Point{float64(cell.Min.X), float64(cell.Min.Y)}, dots / pixels, int(math.Ceil(pixels / dots))}
}

func (g dotGrid) apply(pixel Point) Point { return pixel.minus(g.origin).times(g.perPixel) }

func (g dotGrid) dotAt(x, y int) image.Point {
	return floorOf(g.apply(Point{float64(x) + 0.5, float64(y) + 0.5}))
}

// traceDots fills the pen's mask with the dots that the shapes half cover.
func (p *Pen) traceDots(area image.Rectangle) {
	for i, point := range p.points {
		p.points[i] = p.dots.apply(point)
	}
	last := p.dots.dotAt(area.Max.X-1, area.Max.Y-1)
	p.trace(&p.dotMask, image.Rectangle{p.dots.dotAt(area.Min.X, area.Min.Y), last.Add(image.Pt(1, 1))})
	reshape(&p.mask, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := p.mask.Pix[p.mask.PixOffset(area.Min.X, y):][:area.Dx()]
		if y > area.Min.Y && p.dots.dotAt(0, y) == p.dots.dotAt(0, y-1) {
			copy(row, p.mask.Pix[p.mask.PixOffset(area.Min.X, y-1):])
			continue
		}
		for x := range row {
			dot := p.dots.dotAt(area.Min.X+x, y)
			row[x] = 0
			if p.dotMask.Pix[p.dotMask.PixOffset(dot.X, dot.Y)] >= 0x78 {
				row[x] = 0xFF
			}
		}
	}
}
