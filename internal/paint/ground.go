package paint

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/snake/snake/engine"
)

// sides is a set of headings.
type sides uint8

func (s sides) has(d engine.Direction) bool { return s&(1<<d) != 0 }

// wallSides returns the sides on which c touches another wall.
func wallSides(c engine.Cell, size engine.Size, ground func(engine.Cell) engine.Ground) sides {
	var joined sides
	for _, d := range engine.Directions() {
		if beside := c.Moved(d); size.Contains(beside) && ground(beside) == engine.WallGround {
			joined |= 1 << d
		}
	}
	return joined
}

// flood paints whole pixels, which keeps the grid crisp.
func (p *Pen) flood(area image.Rectangle, ink color.NRGBA) {
	p.ink = ink
	p.source.C = &p.ink
	draw.Draw(p.dst, area, &p.source, image.Point{}, draw.Src)
}

// floor covers the pen's area with the tone of cell c.
func (p *Pen) floor(c engine.Cell, style *Style) {
	theme, area := style.Theme, p.clip
	p.flood(area, theme.Floor[(c.X+c.Y)%2])
	if !style.GridLines {
		return
	}
	line, width := Mix(theme.Floor[0], theme.Text, 0.16), max(1, area.Dx()/32)
	if c.X > 0 {
		p.flood(image.Rect(area.Min.X, area.Min.Y, area.Min.X+width, area.Max.Y), line)
	}
	if c.Y > 0 {
		p.flood(image.Rect(area.Min.X, area.Min.Y, area.Max.X, area.Min.Y+width), line)
	}
}

// wall draws one cell of a block, rounded and shaded where the block ends.
func (p *Pen) wall(joined sides, theme *Theme) {
	const rounding, lip = 0.18, 0.2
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
		p.slab(Point{-0.5, 0}, high, [4]float64{2: radii[2], 3: radii[3]}).Fill(theme.WallShade)
		high.Y -= lip
	}
	p.slab(low, high, radii).Fill(theme.Wall)
}

// hatch marks a coming wall with stripes that join up from cell to cell.
func (p *Pen) hatch(theme *Theme) {
	for _, shift := range [...]float64{-1, -0.5, 0, 0.5, 1} {
		p.Stroke(0.13, Point{shift - 0.6, 0.6}, Point{shift + 0.6, -0.6})
	}
	p.Fill(Faded(theme.Wall, 0.85))
}

// portal draws one end of a pair. Both ends carry the same letter.
func (p *Pen) portal(pair int, theme *Theme) {
	p.Circle(Point{}, 0.44).Fill(Mix(theme.Background, theme.Portal, 0.15))
	p.Ring(Point{}, 0.44, 0.1).Fill(theme.Portal)
	p.Letters(string(rune('A'+pair%26)), Point{}, 0.42).Fill(theme.Portal)
}
