package multiplayer

import (
	"image/color"
	"math"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// linkIcon is two links of a chain.
func linkIcon(p *paint.Pen) {
	const radius, width, length = 0.15, 0.095, 0.2
	link := func(x float64, ink color.NRGBA) {
		left, right := x-length/2, x+length/2
		p.Arc(paint.Point{X: left}, radius, width, math.Pi/2, math.Pi).Arc(paint.Point{X: right}, radius, width, -math.Pi/2, math.Pi)
		for _, y := range []float64{-radius, radius} {
			p.Stroke(width, paint.Point{X: left, Y: y}, paint.Point{X: right, Y: y})
		}
		p.Fill(ink)
	}
	colors := kit.Colors()
	p.Placed(paint.Point{}, -math.Pi/4, 0.92, func() {
		link(-0.32, colors.Star)
		link(0.32, colors.Star)
		p.Stroke(width, paint.Point{X: -0.24}, paint.Point{X: 0.24}).Fill(colors.Text)
	})
}

// lockIcon is a padlock.
func lockIcon(p *paint.Pen) {
	const radius, width = 0.2, 0.11
	colors := kit.Colors()
	p.Arc(paint.Point{Y: -0.2}, radius, width, math.Pi, math.Pi)
	for _, x := range []float64{-radius, radius} {
		p.Stroke(width, paint.Point{X: x, Y: -0.2}, paint.Point{X: x})
	}
	p.Fill(colors.Muted)
	p.Box(paint.Point{Y: 0.18}, 0.72, 0.54, 0.11).Fill(colors.Portal)
	p.Circle(paint.Point{Y: 0.13}, 0.085).Stroke(0.08, paint.Point{Y: 0.13}, paint.Point{Y: 0.29}).Fill(colors.Panel)
}
