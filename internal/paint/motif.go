package paint

import (
	"image/color"
	"math"
)

// motif draws one repeat of a body's pattern, for a snake that runs to the
// right. dark and light both stand out from the body.
type motif func(p *Pen, dark, light color.NRGBA)

var motifs = map[Body]motif{
	DiamondBody: func(p *Pen, dark, light color.NRGBA) {
		diamond := func(reach float64) *Pen {
			return p.Polygon(Point{0, -reach}, Point{reach, 0}, Point{0, reach}, Point{-reach, 0})
		}
		diamond(0.3).Fill(dark)
		diamond(0.11).Fill(light)
	},
	ChevronBody: func(p *Pen, dark, light color.NRGBA) {
		chevron := func(x float64) *Pen {
			return p.Stroke(0.13, Point{x - 0.1, -0.22}, Point{x + 0.12, 0}, Point{x - 0.1, 0.22})
		}
		chevron(-0.14).Fill(dark)
		chevron(0.16).Fill(light)
	},
	HeartBody: func(p *Pen, dark, light color.NRGBA) {
		heart := func(grown float64) *Pen {
			return p.Cone(Point{0.08, -0.11}, 0.13+grown, Point{-0.22, 0}, 0.02+grown).Cone(Point{0.08, 0.11}, 0.13+grown, Point{-0.22, 0}, 0.02+grown)
		}
		heart(0.04).Fill(dark)
		heart(-0.01).Fill(light)
	},
	ScaleBody: func(p *Pen, dark, _ color.NRGBA) {
		for _, at := range [...]Point{{0.3, -0.15}, {0.3, 0.15}, {-0.02, 0}} {
			p.Arc(at, 0.16, 0.085, halfTurn-1.2, 2.4)
		}
		p.Fill(dark)
	},
	BoltBody: func(p *Pen, dark, light color.NRGBA) {
		bolt := func(grown float64) *Pen {
			front, back := Point{0.03, 0.12}, Point{-0.03, -0.12}
			return p.Cone(Point{0.36, -0.08}, 0.015+grown, front, 0.06+grown).Cone(front, 0.06+grown, back, 0.06+grown).Cone(back, 0.06+grown, Point{-0.36, 0.08}, 0.015+grown)
		}
		bolt(0.04).Fill(dark)
		bolt(0).Fill(light)
	},
	StarBody: func(p *Pen, dark, light color.NRGBA) {
		p.Placed(Point{}, quarterTurn, 1, func() {
			p.Star(Point{}, 0.35).Fill(dark)
			p.Star(Point{}, 0.24).Fill(light)
		})
	},
}

// draw puts the motif on the middle of a piece whose color there is ink.
func (m motif) draw(p *Pen, pc piece, ink color.NRGBA, snake SnakeStyle, theme *Theme) {
	if !pc.covers(0) {
		return
	}
	at, along := pc.at(0)
	angle, dark, light := math.Atan2(along.Y, along.X), markings(ink, snake.Colors, theme), Mix(ink, theme.Eye, 0.85)
	switch {
	case snake.Body == DiamondBody:
		angle, light = 0, Mix(ink, theme.Eye, 0.45)
	case theme.Dotted:
		// A slanted or outlined motif would break up into stray dots.
		angle, light = angleOf(pc.in), dark
	}
	p.Placed(at, angle, pc.girth(0)*clamp(-2*pc.tip()), func() { m(p, dark, light) })
}
