package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/engine"
)

// The light comes from above: a shadow falls shadowDrop below its shape, and
// the lowest rimDepth of the shape is darker.
const shadowDrop, rimDepth = 0.115, 0.06

func (p *Pen) body(pc piece, snake SnakeStyle, theme *Theme) {
	switch snake.Body {
	case BlockBody, BeadBody:
		p.chain(pc, snake, theme)
	case HollowBody:
		p.bodyShadow(pc, 0.92, theme)
		p.wholeTube(pc, 0.92, Point{}).fillBody(pc, snake.Colors)
		inside := func(c color.NRGBA) color.NRGBA { return Mix(c, theme.Floor[0], 0.85) }
		p.wholeTube(pc, 0.56, Point{}).fillBody(pc, snake.Colors.with(inside))
	default:
		p.solidBody(pc, snake, theme)
	}
}

func (p *Pen) fillBody(pc piece, colors SnakeColors) {
	p.fillBetween(pc.point(-0.5), pc.color(colors, -0.5), pc.point(0.5), pc.color(colors, 0.5))
}

// bodyShadow leaves out the bulges, whose shadow would not fit in the cell.
func (p *Pen) bodyShadow(pc piece, width float64, theme *Theme) {
	pc.bulges = nil
	p.wholeTube(pc, width, Point{0, shadowDrop}).Fill(theme.Shadow)
}

func (p *Pen) solidBody(pc piece, snake SnakeStyle, theme *Theme) {
	if theme.Dotted {
		p.wholeTube(pc, 1, Point{}).fillBody(pc, snake.Colors)
	} else {
		p.bodyShadow(pc, 1, theme)
		p.wholeTube(pc, 1, Point{}).fillBody(pc, snake.Colors.with(shaded))
		p.wholeTube(pc, 1-rimDepth/2/bodyRadius, Point{0, -rimDepth / 2}).fillBody(pc, snake.Colors)
	}
	ink := pc.color(snake.Colors, 0)
	switch motif := motifs[snake.Body]; {
	case snake.Body == StripedBody:
		p.tube(pc, -overhang, -0.33, 1, Point{}).tube(pc, 0.33, overhang, 1, Point{}).Fill(markings(ink, snake.Colors, theme))
	case motif != nil:
		motif.draw(p, pc, ink, snake, theme)
	default:
		p.spots(pc).Fill(spotColor(ink, snake.Colors, theme))
	}
	p.wholeTube(pc, 0.17, Point{-0.18, -0.18}).Fill(theme.Gloss)
}

// spots travel with the body, which shows that it slides.
func (p *Pen) spots(pc piece) *Pen {
	const first = 1.2
	for behind := first + max(math.Ceil(pc.head-overhang-first), 0); pc.head-behind > -overhang; behind++ {
		place := pc.head - behind
		if size := pc.girth(place) * fadeBehindHead(behind) * clamp(place-pc.tip()); size > 0 {
			p.Circle(pc.point(place), 0.125*size)
		}
	}
	return p
}

// chain draws a thin cord with a link on the cell's centre and one on the tail.
func (p *Pen) chain(pc piece, snake SnakeStyle, theme *Theme) {
	const smallest = 0.5
	cord := pc
	cord.bulges, cord.tail = nil, pc.tail+tipReach // it ends under the last link
	p.bodyShadow(cord, 0.45, theme)
	p.wholeTube(cord, 0.45, Point{}).fillBody(pc, snake.Colors.with(theme.shade))
	if pc.tail > -1 && pc.tail < 1 {
		p.link(pc, pc.point(pc.tail), smallest, snake, theme)
	}
	if pc.tail <= 0 && pc.head > -0.2 {
		p.link(pc, Point{}, max(pc.girth(0), smallest)*clamp(0.6+pc.head), snake, theme) // it grows out from under the head
	}
}

func (p *Pen) link(pc piece, at Point, size float64, snake SnakeStyle, theme *Theme) {
	radius, ink := min(0.4*size, 0.475), pc.color(snake.Colors, 0)
	shape := func(drop, radius float64) *Pen {
		centre, half := at.plus(Point{0, drop}), Point{radius, radius}
		if snake.Body == BeadBody {
			return p.Circle(centre, radius)
		}
		return p.roundedRect(centre.minus(half), centre.plus(half), blockCorners(pc, radius, theme))
	}
	shape(min(shadowDrop, 0.5-radius), radius).Fill(theme.Shadow)
	shape(0, radius).Fill(theme.shade(ink))
	shape(-rimDepth/2, radius-rimDepth/2).Fill(ink)
	p.oval(at.plus(Point{-0.33, -0.42}.times(radius)), radius*0.3, radius*0.19).Fill(theme.Gloss)
}

// blockCorners returns the radii of a block's corners: the outer one of a bend is round.
func blockCorners(pc piece, radius float64, theme *Theme) (radii [4]float64) {
	outer := stepOf(pc.in).minus(stepOf(pc.out))
	for i, corner := range [...]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		switch {
		case pc.bends() && corner == outer:
			radii[i] = radius * 2 * max(pc.bendRadius(), 0.15)
		case !theme.Dotted:
			radii[i] = radius * 0.3
		}
	}
	return radii
}

// markings is the color of the pattern on a body.
func markings(body color.NRGBA, colors SnakeColors, theme *Theme) color.NRGBA {
	return Mix(body, Mix(colors.Tail, theme.Background, 0.6), 0.9)
}

func spotColor(body color.NRGBA, colors SnakeColors, theme *Theme) color.NRGBA {
	if theme.Dotted {
		return markings(body, colors, theme)
	}
	return Mix(body, shaded(shaded(colors.Tail)), 0.42)
}

// warpRings marks where a body goes into a warp, or comes out of one.
func (p *Pen) warpRings(s engine.Segment, theme *Theme) {
	ring := func(side engine.Direction) {
		p.Placed(Point{}, angleOf(side), 1, func() {
			p.oval(Point{0.36, 0}, 0.14, 0.5).Fill(theme.Portal)
			p.oval(Point{0.37, 0}, 0.06, 0.38).Fill(theme.Background)
		})
	}
	if s.WarpOut {
		ring(s.Out)
	}
	if s.WarpIn {
		ring(s.In.Opposite())
	}
}
