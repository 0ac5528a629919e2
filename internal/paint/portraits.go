package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/snake/snake/engine"
)

// SampleSnake draws a straight snake, one unit thick, that faces right and is
// centred on the origin.
func (p *Pen) SampleSnake(snake SnakeStyle, length int, gaze engine.Direction, theme *Theme) {
	const zoom = 0.92 // leaves room for the snout and the shadow
	last := float64(length - 1)
	p.Placed(Point{0, -0.03}, 0, zoom, func() {
		for i := range length {
			pc := piece{in: engine.Right, out: engine.Right, head: last - float64(i), tail: -float64(i), length: length}
			p.Placed(Point{float64(i) - last/2, 0}, 0, 1, func() {
				// As on the board, each cell paints only its own pixels.
				p.clipped(Point{-0.5, -1}, Point{0.5, 1}, func() { p.body(pc, snake, theme) })
			})
		}
		p.Placed(Point{last / 2, 0}, 0, 1, func() { p.head(snake, face{gaze: angleOf(gaze)}, theme) })
	})
}

// HeadIcon draws a head that points up, with its tongue out, to fill one unit.
func (p *Pen) HeadIcon(snake SnakeStyle, theme *Theme) {
	p.Placed(Point{0, 0.14}, angleOf(engine.Up), 0.68, func() { p.head(snake, face{tongue: 1}, theme) })
}

// CrashedHeadIcon draws a head that points up, as it looks after a crash, to fill one unit.
func (p *Pen) CrashedHeadIcon(snake SnakeStyle, theme *Theme) {
	p.Placed(Point{0, 0.05}, angleOf(engine.Up), 0.8, func() { p.head(snake, face{mood: dazed}, theme) })
}

// Banner draws a snake that winds across the pen's area, with its jaws open
// for the food ahead of it.
func (p *Pen) Banner(style Style) {
	const amplitude, waves = 0.16, 1.5
	snake, theme := style.Snakes[0], style.Theme
	cell := min(0.58, p.Width()/6.4)
	left, right := -p.Width()/2+cell*0.2, p.Width()/2-cell*1.85
	path := func(t float64) Point {
		return Point{left + (right-left)*t, amplitude*math.Cos((t-0.88)*waves*fullTurn) - 0.03}
	}
	tilt := -0.25
	if theme.Dotted {
		tilt = 0
		p.dots = dotsOf(image.Rectangle{Max: image.Pt(1, 1).Mul(int(cell * p.frame.scale()))})
		defer func() { p.dots = dotGrid{} }()
	}
	p.winding(snake, cell, path, theme)
	p.Placed(path(1), tilt, cell*1.08, func() { p.head(snake, face{jaws: 1, gaze: 0.2}, theme) })
	p.Placed(Point{p.Width()/2 - cell*0.52, -0.03}, 0, cell*1.08, func() {
		p.oval(Point{0, 0.45}, 0.3, 0.07).Fill(theme.Shadow)
		p.Food(style.Food, theme)
	})
}

// AppIcon draws the program's icon: a snake in the shape of an S.
func (p *Pen) AppIcon() {
	const cell, bend = 0.215, 0.145
	style := DefaultStyle()
	theme, snake := style.Theme, style.Snakes[0]
	p.Box(Point{}, 0.96, 0.96, 0.22).Fill(theme.Border)
	p.Box(Point{}, 0.9, 0.9, 0.19).Fill(theme.Floor[0])
	lower, upper := Point{0.11, bend}, Point{-0.13, -bend}
	p.winding(snake, cell, func(t float64) Point {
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
	}, theme)
	p.Placed(Point{0.015, -2 * bend * 0.93}, 0, cell*1.14, func() { p.head(snake, face{jaws: 1}, theme) })
	p.Placed(Point{0.285, -2 * bend * 0.93}, 0, cell*0.92, func() { p.apple(theme) })
}

// winding draws a body, for cells of some size, along a path that runs from 0
// at the tail to 1.
func (p *Pen) winding(snake SnakeStyle, cell float64, path func(t float64) Point, theme *Theme) {
	const steps = 120
	length := 0.0
	for i := range steps {
		length += path(float64(i+1)/steps).minus(path(float64(i)/steps)).length() / cell
	}
	girth := func(t float64) float64 { return cell * taper(t*length/taperLength) }
	ink := func(t float64) color.NRGBA { return Mix(snake.Colors.Tail, snake.Colors.Head, t*1.1) }
	along := func(width, drop float64, fill func(t float64)) {
		p.lowered(drop*cell, func() {
			for i := range steps {
				from, to := float64(i)/steps, float64(i+1)/steps
				p.Cone(path(from), width*girth(from), path(to), width*girth(to))
				fill(to)
			}
		})
	}
	width := bodyRadius
	if snake.Body == BeadBody || snake.Body == BlockBody {
		width *= 0.45
	}
	along(width, shadowDrop, func(float64) {})
	p.Fill(theme.Shadow)
	along(width, 0, func(t float64) { p.Fill(theme.shade(ink(t))) })
	along(width-rimDepth/2, -rimDepth/3, func(t float64) { p.Fill(ink(t)) })
	for behind := 1.0; behind < length-0.3; behind++ {
		t := 1 - behind/length
		way := path(t + 0.01).minus(path(t))
		angle := math.Atan2(way.Y, way.X)
		if theme.Dotted {
			angle = 0
		}
		p.Placed(path(t), angle, girth(t), func() { p.marking(snake, ink(t), theme) })
	}
}

// marking draws one repeat of a body's pattern, for a snake that is not on a grid.
func (p *Pen) marking(snake SnakeStyle, ink color.NRGBA, theme *Theme) {
	middle := piece{in: engine.Right, out: engine.Right, head: frontCells, tail: -backCells, length: frontCells}
	if motif := motifs[snake.Body]; motif != nil {
		motif.draw(p, middle, ink, snake, theme)
		return
	}
	switch snake.Body {
	case BeadBody, BlockBody:
		snake.Colors = SnakeColors{ink, ink}
		p.link(middle, Point{}, 1, snake, theme)
	case StripedBody:
		p.Box(Point{}, 0.32, 2*bodyRadius-0.03, 0.06).Fill(markings(ink, snake.Colors, theme))
	default:
		p.Circle(Point{}, 0.125).Fill(spotColor(ink, snake.Colors, theme))
	}
}
