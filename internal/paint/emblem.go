package paint

import (
	"math"

	"github.com/snake/snake/engine"
)

// SampleSnake draws a straight snake, one unit thick, that faces right and is
// centred on the origin.
func (p *Pen) SampleSnake(outfit SnakeStyle, length int, gaze engine.Direction, theme *Theme) {
	last := float64(length - 1)
	outer := p.clip
	for i := range length {
		pc := piece{in: engine.Right, out: engine.Right, head: last - float64(i), tail: -float64(i), shadeStep: 1 / max(last, 4)}
		pc.shade = pc.head * pc.shadeStep
		centre := Point{float64(i) - last/2, 0}
		// As on the board, each cell paints only its own pixels.
		p.clip.Min.X = max(outer.Min.X, int(math.Round(p.frame.apply(centre.plus(Point{-0.5, 0})).X)))
		p.clip.Max.X = min(outer.Max.X, int(math.Round(p.frame.apply(centre.plus(Point{0.5, 0})).X)))
		p.Placed(centre, 0, 1, func() { p.body(pc, outfit, theme) })
	}
	p.clip = outer
	p.Placed(Point{last / 2, 0}, 0, 1, func() { p.head(outfit, face{gaze: angleOf(gaze)}, theme) })
}

// Banner draws a snake that winds across the pen's area towards its food.
func (p *Pen) Banner(style Style) {
	const cell, amplitude, wavelength = 0.62, 0.16, 2.7
	outfit := style.Snakes[0]
	left, right := -p.Width()/2+cell/2, p.Width()/2-cell*2
	p.winding(outfit.Colors, cell*bodyRadius, func(t float64) Point {
		x := left + (right-left)*t
		return Point{x, amplitude * math.Cos((x-right+0.35)*fullTurn/wavelength)}
	})
	p.Placed(Point{right, amplitude * 0.6}, -0.15, cell, func() { p.head(outfit, face{}, style.Theme) })
	p.Placed(Point{p.Width()/2 - cell*0.55, 0.04}, 0, cell*1.1, func() { p.Food(style.Food, style.Theme) })
}

// AppIcon draws the program's icon: a snake in the shape of an S.
func (p *Pen) AppIcon() {
	const cell, bend = 0.215, 0.145
	style := DefaultStyle()
	theme, outfit := style.Theme, style.Snakes[0]
	p.Box(Point{}, 0.96, 0.96, 0.22).Fill(theme.Border)
	p.Box(Point{}, 0.9, 0.9, 0.19).Fill(theme.Floor[0])
	lower, upper := Point{0.11, bend}, Point{-0.13, -bend}
	p.winding(outfit.Colors, cell*bodyRadius, func(t float64) Point {
		switch leg, along := math.Modf(t * 5); leg {
		case 0:
			return Point{-0.27 + (lower.X+0.27)*along, 2 * bend}.times(0.93)
		case 1:
			return lower.plus(polar(bend, quarterTurn-halfTurn*along)).times(0.93)
		case 2:
			return Point{lower.X + (upper.X-lower.X)*along, 0}.times(0.93)
		case 3:
			return upper.plus(polar(bend, quarterTurn+halfTurn*along)).times(0.93)
		default:
			return Point{upper.X + 0.17*(t*5-4), -2 * bend}.times(0.93)
		}
	})
	p.Placed(Point{0.04, -2 * bend * 0.93}, 0, cell*1.08, func() { p.head(outfit, face{}, theme) })
	p.Placed(Point{0.275, -2 * bend * 0.93}, 0, cell*0.92, func() { p.apple(theme) })
}

// winding draws a body along a path that runs from 0 at the tail to 1.
func (p *Pen) winding(coat SnakeColors, radius float64, path func(t float64) Point) {
	const steps = 200
	girth := func(t float64) float64 { return radius * (tipShare + (1-tipShare)*clamp(t*4)) }
	for i := range steps {
		from, to := float64(i)/steps, float64(i+1)/steps
		p.Cone(path(from), girth(from), path(to), girth(to)).Fill(Mix(coat.Tail, coat.Head, to))
	}
}
