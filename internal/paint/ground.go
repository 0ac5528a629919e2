package paint

import (
	"image"

	"github.com/snake/snake/engine"
)

// sides is a set of headings.
type sides uint8

func (s sides) has(d engine.Direction) bool { return s&(1<<d) != 0 }

// sidesWhere returns the sides of c on which the next cell passes a test.
func sidesWhere(c engine.Cell, test func(engine.Cell) bool) (found sides) {
	for _, d := range engine.Directions() {
		if test(c.Moved(d)) {
			found |= 1 << d
		}
	}
	return found
}

// wallSides returns the sides on which c touches another wall.
func wallSides(c engine.Cell, size engine.Size, ground func(engine.Cell) engine.Ground) sides {
	return sidesWhere(c, func(beside engine.Cell) bool { return size.Contains(beside) && ground(beside) == engine.WallGround })
}

// floorKind is all that tells one cell's floor from another's.
type floorKind struct {
	tone uint8
	// The first row and column have no grid line before them.
	firstRow, firstColumn bool
}

func floorKindOf(c engine.Cell) floorKind {
	return floorKind{uint8((c.X + c.Y) % 2), c.Y == 0, c.X == 0}
}

// floor covers the pen's area.
func (p *Pen) floor(kind floorKind, style *Style) {
	theme, area := style.Theme, p.clip
	p.flood(area, theme.Floor[kind.tone])
	if !style.GridLines {
		return
	}
	line, width := Mix(theme.Floor[0], theme.Text, 0.16), max(1, area.Dx()/32)
	if !kind.firstColumn {
		p.flood(image.Rect(area.Min.X, area.Min.Y, area.Min.X+width, area.Max.Y), line)
	}
	if !kind.firstRow {
		p.flood(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+width), line)
	}
}

// Brick draws a lone block of wall to fill one unit.
func (p *Pen) Brick(theme *Theme) { p.wall(0, theme) }

// wall draws one cell of a block, rounded and shaded where the block ends.
func (p *Pen) wall(joined sides, theme *Theme) {
	const rounding, lip, edgeLight = 0.16, 0.16, 0.05
	var radii [4]float64
	before := engine.Left
	for corner, d := range engine.Directions() {
		if !joined.has(before) && !joined.has(d) {
			radii[corner] = rounding
		}
		before = d
	}
	low, high := Point{-0.5, -0.5}, Point{0.5, 0.5}
	if !joined.has(engine.Down) {
		p.roundedRect(Point{-0.5, 0}, high, [4]float64{2: radii[2], 3: radii[3]}).Fill(theme.WallShade)
		high.Y -= lip
	}
	if !joined.has(engine.Up) && !theme.Dotted {
		p.roundedRect(low, Point{0.5, 0}, [4]float64{radii[0], radii[1]}).Fill(Mix(theme.Wall, theme.Eye, 0.25))
		low.Y += edgeLight
	}
	p.roundedRect(low, high, radii).Fill(theme.Wall)
	p.mortar(joined, theme)
}

// mortar draws two courses of bricks, which carry on into the next wall.
func (p *Pen) mortar(joined sides, theme *Theme) {
	const leastPixels, middle, bottom = 9, -0.07, 0.43
	if p.frame.scale() < leastPixels {
		return
	}
	width, ink := 0.05, Mix(theme.Wall, theme.WallShade, 0.7)
	if p.dots.side > 0 {
		width = 1 / (p.dots.perPixel * p.frame.scale())
	}
	end := func(d engine.Direction, open float64) float64 {
		if joined.has(d) {
			return 0.6
		}
		return open
	}
	left, right := -end(engine.Left, 0.42), end(engine.Right, 0.42)
	p.Stroke(width, Point{left, middle}, Point{right, middle})
	p.Stroke(width, Point{0, -end(engine.Up, 0.38)}, Point{0, middle})
	foot := 0.34
	if joined.has(engine.Right) {
		p.Stroke(width, Point{0.5 - width/2, -end(engine.Up, 0.38)}, Point{0.5 - width/2, middle})
	}
	if joined.has(engine.Down) {
		foot = bottom
		p.Stroke(width, Point{left, bottom}, Point{right, bottom}).Stroke(width, Point{0, bottom}, Point{0, 0.6})
	}
	p.Stroke(width, Point{-0.25, middle}, Point{-0.25, foot}).Stroke(width, Point{0.25, middle}, Point{0.25, foot}).Fill(ink)
}

// hatch marks a coming wall with stripes that join up from cell to cell.
func (p *Pen) hatch(theme *Theme) { p.stripes().Fill(Faded(theme.Wall, 0.85)) }

func (p *Pen) stripes() *Pen {
	for _, shift := range [...]float64{-1, -0.5, 0, 0.5, 1} {
		p.Stroke(0.13, Point{shift - 0.6, 0.6}, Point{shift + 0.6, -0.6})
	}
	return p
}

// portal draws one end of a pair. Both ends carry the same letter.
func (p *Pen) portal(pair int, theme *Theme) {
	p.Circle(Point{}, 0.495).Fill(theme.Portal)
	letter := Mix(theme.Portal, theme.Text, 0.55)
	if theme.Dotted {
		p.Circle(Point{}, 0.4).Fill(theme.Eye)
	} else {
		for i := range 3 {
			p.Arc(Point{}, 0.447, 0.045, fullTurn*float64(i)/3+3.6, 0.8)
		}
		p.Fill(Faded(theme.Eye, 0.7))
		p.Circle(Point{}, 0.4).Fill(Mix(theme.Background, theme.Portal, 0.45))
		p.Circle(Point{0, 0.015}, 0.345).Fill(Mix(theme.Background, theme.Portal, 0.14))
	}
	dots := p.dots
	p.dots = dotGrid{} // too coarse to tell one letter from another
	p.Letters(string(rune('A'+pair%26)), Point{}, 0.42).Fill(letter)
	p.dots = dots
}

// wrapDashes marks the sides of a cell that are wrapping edges, on a board
// that has no margin for a border.
func (p *Pen) wrapDashes(edges sides, theme *Theme) {
	for _, d := range engine.Directions() {
		if edges.has(d) {
			p.Placed(Point{}, angleOf(d), 1, func() { p.Box(Point{0.5, 0}, 0.16, 0.5, 0.08) })
		}
	}
	p.Fill(theme.Border)
}

// blastArea tints a cell beside a mine, and stripes it once the fuse is lit.
func (p *Pen) blastArea(blast blastState, theme *Theme) {
	switch blast {
	case armedBlast:
		p.Box(Point{}, 1, 1, 0).Fill(Faded(theme.Danger, 0.11))
	case litBlast:
		p.Box(Point{}, 1, 1, 0).Fill(Faded(theme.Danger, 0.2))
		p.stripes().Fill(Faded(theme.Danger, 0.6))
	}
}

// dusk dims the floor at the edge of the light, and rounds its corners.
func (p *Pen) dusk(dark sides, theme *Theme) {
	if dark == 0 {
		return
	}
	p.Box(Point{}, 1, 1, 0).Fill(Faded(theme.Night, 0.35))
	before := engine.Left
	for _, d := range engine.Directions() {
		if dark.has(before) && dark.has(d) {
			p.Placed(Point{}, angleOf(d), 1, func() {
				p.curve(Point{}, 0.5, 0, -quarterTurn)
				p.Polygon(Point{0.5, -0.5})
			})
		}
		before = d
	}
	p.Fill(theme.Night)
}
