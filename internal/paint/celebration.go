package paint

import (
	"image"
	"image/color"
	"math"
)

// SetView tells the board which pixels of its picture are in view, so that a
// celebration fills them. At first they all are.
func (b *Board) SetView(view image.Rectangle) { b.view = view }

// drawCelebration works in units of the view's shorter side, from its centre.
func (b *Board) drawCelebration(age float64) {
	p, outer := &b.pen, b.pen.frame
	size, middle := b.view.Size(), b.view.Min.Add(b.view.Max).Div(2)
	side := float64(max(min(size.X, size.Y), 1))
	p.frame = frame{Point{float64(middle.X), float64(middle.Y)}, Point{side, 0}}
	half := Point{float64(size.X), float64(size.Y)}.times(0.5 / side)
	if _, won := b.scene.Game.Winner(); won {
		b.drawFireworks(half, age)
	}
	b.drawConfetti(half, age)
	p.frame = outer
}

func (b *Board) partyColor(i int) color.NRGBA {
	t := b.style.Theme
	if t.Dotted {
		return t.Eye
	}
	return [...]color.NRGBA{t.Sparkle, t.Food, t.Eye, t.SnakeColors[1].Head, t.SnakeColors[3].Head, t.Sparkle, t.Portal}[i%7]
}

// drawConfetti fires paper from the two lower corners, and lets it flutter down.
func (b *Board) drawConfetti(half Point, age float64) {
	p := &b.pen
	pieces, size := 110, 0.034
	if b.style.Theme.Dotted {
		pieces, size = 24, 0.05
	}
	for i := range pieces {
		t := (age - 0.22*scatter(i, 0)*scatter(i, 5)) / 0.78
		if t <= 0 || t >= 1 {
			continue
		}
		side := float64(i%2*2 - 1)
		thrown := 1 - math.Exp(-9*t) // the air soon stops it
		at := Point{
			side*half.X*(1-1.7*scatter(i, 1)*thrown) + 0.025*math.Sin(14*t+float64(i)),
			half.Y * (1 - (0.9+1.35*scatter(i, 2))*thrown + (1+0.8*scatter(i, 3))*t*t),
		}
		tumble := 0.3 + 0.7*math.Abs(math.Cos(20*t*(0.5+scatter(i, 4))))
		p.Placed(at, b.sway(float64(i)+9*t*side), size*clamp(7*(1-t)), func() {
			if b.style.Theme.Dotted {
				p.Box(Point{}, 1.6, 0.62*tumble+0.6, 0).Fill(b.style.Theme.Pupil)
			}
			p.Box(Point{}, 1, 0.62*tumble, 0.1).Fill(b.partyColor(i))
		})
	}
}

func (b *Board) drawFireworks(half Point, age float64) {
	const rockets = 6
	p, theme := &b.pen, b.style.Theme
	sparks, size, outline := 10, 0.05, Faded(theme.Pupil, 0.35)
	if theme.Dotted { // a few large shapes, since small ones turn to noise
		sparks, size, outline = 5, 0.095, theme.Pupil
	}
	for rocket := range rockets {
		t := (age - 0.11*float64(rocket)) / 0.34
		if t <= 0 || t >= 1 {
			continue
		}
		centre := Point{half.X * float64(rocket%2*2-1) * (0.15 + 0.45*scatter(rocket, 6)), half.Y * (1.1*scatter(rocket, 7) - 0.65)}
		spread := 1 - math.Exp(-5*t)
		for spark := range sparks {
			at := centre.plus(polar(0.27*spread, fullTurn*float64(spark)/float64(sparks)+float64(rocket))).plus(Point{0, 0.07 * t * t})
			p.Placed(at, b.sway(3*t), size*clamp(8*t)*(1-t*t), func() {
				p.Star(Point{}, 1.3).Fill(outline)
				p.Star(Point{}, 1).Fill(b.partyColor(rocket * 5 * (rocket % 2)))
			})
		}
	}
}
