package paint

import (
	"math"

	"github.com/snake/snake/engine"
)

// borderLine returns the width of the border's line and the radius of its corners.
func borderLine(g Geometry) (width, radius float64) {
	return math.Ceil(float64(g.Margin) * 0.55), float64(g.Margin) * 1.5
}

// underBorder carries the floor on from the cells to the border.
func (p *Pen) underBorder(g Geometry, theme *Theme) {
	width, radius := borderLine(g)
	size := Point{float64(g.Bounds().Dx()), float64(g.Bounds().Dy())}
	p.frame = frame{axis: Point{1, 0}}
	p.Box(size.times(0.5), size.X-width, size.Y-width, radius).Fill(theme.Floor[0])
}

// border draws the frame in the margin: whole for solid edges, and dashed
// for wrapping ones.
func (p *Pen) border(g Geometry, edges engine.Edges, theme *Theme) {
	if g.Margin == 0 {
		return
	}
	p.frame = frame{axis: Point{1, 0}}
	width, radius := borderLine(g)
	inset := width/2 + radius
	right, bottom := float64(g.Bounds().Dx())-inset, float64(g.Bounds().Dy())-inset
	corners := [...]Point{{inset, inset}, {right, inset}, {right, bottom}, {inset, bottom}}

	// Each part is filled alone: one outline round the whole board would make
	// the rasteriser visit every pixel inside it.
	for i, corner := range corners {
		outwards := float64(i-1) * quarterTurn
		p.Arc(corner, radius, width, outwards-quarterTurn, quarterTurn).Fill(theme.Border)
		from, to := corner.plus(polar(radius, outwards)), corners[(i+1)%4].plus(polar(radius, outwards))
		if edges == engine.Wrap {
			p.dashes(from, to, width)
		} else {
			p.Stroke(width, from, to)
		}
		p.Fill(theme.Border)
	}
}

// dashes adds a dashed line that begins and ends with a gap.
func (p *Pen) dashes(from, to Point, width float64) {
	span := to.minus(from)
	count := max(1, int(span.length()/(width*6)))
	const dash, gap = 0.4, 0.6
	along := func(place float64) Point { return from.plus(span.times(place / (float64(count) + gap))) }
	for i := range count {
		start := float64(i) + gap
		p.Stroke(width, along(start), along(start+dash))
	}
}
