package icons

import (
	"image/color"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// Medal returns a medal on its ribbon, or for none an empty ring.
func Medal(medal daily.Medal) kit.Icon {
	return func(p *paint.Pen) {
		colors, middle := kit.Colors(), at(0, 0.15)
		if medal == daily.NoMedal {
			p.Ring(middle, 0.28, 0.07).Fill(paint.Faded(colors.Muted, 0.6))
			return
		}
		p.Polygon(at(-0.33, -0.48), at(-0.09, -0.48), at(0.12, -0.05), at(-0.12, -0.05)).Fill(colors.Food)
		p.Polygon(at(0.09, -0.48), at(0.33, -0.48), at(0.12, -0.05), at(-0.12, -0.05)).Fill(paint.Mix(colors.Food, colors.Pupil, 0.2))
		p.Placed(middle, 0, 0.7, func() { Coin(medal)(p) })
	}
}

var metals = [...]color.NRGBA{
	daily.Bronze: {R: 0xD0, G: 0x85, B: 0x4C, A: 0xFF},
	daily.Silver: {R: 0xC9, G: 0xD3, B: 0xDC, A: 0xFF},
	daily.Gold:   {R: 0xFF, G: 0xCE, B: 0x3D, A: 0xFF},
}

// Coin is a [Medal] without its ribbon: bronze has a dot, silver a diamond and gold a star.
func Coin(medal daily.Medal) kit.Icon {
	return func(p *paint.Pen) {
		colors, metal := kit.Colors(), metals[medal]
		rim, mark := paint.Mix(metal, colors.Pupil, 0.25), paint.Mix(metal, colors.Pupil, 0.5)
		if colors.Dotted {
			metal, rim, mark = colors.Text, colors.Text, colors.Eye
		}
		p.Circle(paint.Point{}, 0.5).Fill(rim)
		p.Circle(paint.Point{}, 0.42).Fill(metal)
		switch medal {
		case daily.Gold:
			p.Star(at(0, 0.02), 0.34)
		case daily.Silver:
			p.Polygon(at(0, -0.28), at(0.22, 0), at(0, 0.28), at(-0.22, 0))
		default:
			p.Circle(paint.Point{}, 0.13)
		}
		p.Fill(mark)
	}
}

// Rosette stands for achievements.
func Rosette(p *paint.Pen) {
	colors := kit.Colors()
	p.Stroke(0.17, at(-0.08, 0.1), at(-0.2, 0.41)).Stroke(0.17, at(0.08, 0.1), at(0.2, 0.41)).Fill(blue())
	p.Placed(at(0, -0.11), 0, 1, func() {
		const petals = 10
		for n := range petals {
			p.Circle(around(0.27, float64(n)/petals), 0.1)
		}
		p.Circle(paint.Point{}, 0.28).Fill(colors.Star)
		p.Stroke(0.09, at(-0.13, 0.01), at(-0.04, 0.1), at(0.14, -0.09)).Fill(colors.Background)
	})
}

// Padlock marks what has yet to be earned.
func Padlock(p *paint.Pen) {
	colors := kit.Colors()
	p.Circle(paint.Point{}, 0.5).Fill(colors.Background)
	p.Ring(at(0, -0.1), 0.15, 0.09).Box(at(0, 0.11), 0.52, 0.38, 0.07).Fill(colors.Text)
}
