package multiplayer

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// newRace returns a picture of the player's snake and a friend's, each after an apple.
func newRace(style paint.Style) fyne.CanvasObject {
	const aspect = 3.6 // of a banner
	friend := style
	friend.Snakes[0] = style.WithPeople(2).Snakes[1]
	first, second := kit.NewDrawing(func(p *paint.Pen) { p.Banner(style) }), kit.NewDrawing(func(p *paint.Pen) { p.Banner(friend) })
	return kit.Arranged(func(box kit.Box) {
		height := min(box.H/2, box.W/(aspect+1), kit.Dp(76))
		box = box.Centered(height*(aspect+1), 2*height)
		kit.Box{X: box.X + height, Y: box.Y, W: height * aspect, H: height}.Place(first)
		kit.Box{X: box.X, Y: box.Y + height, W: height * aspect, H: height}.Place(second)
	}, first, second)
}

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
