package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/engine"
)

const (
	bodyRadius = 0.37
	// The last taperCells of a body narrow to tipShare of its width.
	taperCells = 1.5
	tipShare   = 0.62
	// A head swings to a new heading over this share of a step.
	swingShare = 0.4
)

// piece is the part of a snake that passes through one cell. Places along it
// are measured in cells from the cell's centre, growing towards the head.
// Drawing cell by cell is what carries a snake across edges and portals.
type piece struct {
	in, out engine.Direction
	// head and tail are where the snake's two ends are at this instant.
	head, tail float64
	// shade runs from 0 at the head to 1, and gains shadeStep in a cell.
	shade, shadeStep float64
}

func (pc piece) at(place float64) Point {
	d := pc.out
	if place < 0 {
		d = pc.in
	}
	dx, dy := d.Delta()
	return Point{float64(dx) * place, float64(dy) * place}
}

func (pc piece) covers(place float64) bool { return pc.tail <= place && place <= pc.head }

func (pc piece) girth(place float64) float64 {
	return tipShare + (1-tipShare)*clamp((place-pc.tail)/taperCells)
}

func (pc piece) color(coat SnakeColors, place float64) color.NRGBA {
	return Mix(coat.Head, coat.Tail, pc.shade-place*pc.shadeStep)
}

// tube adds the body between two places on one straight line. It is a single
// outline, because the soft edges of overlapping shapes add up into bumps.
func (p *Pen) tube(pc piece, from, to, radius float64) *Pen {
	from, to = max(from, pc.tail), min(to, pc.head)
	if from > to {
		return p
	}
	along := angleOf(pc.in)
	if from >= 0 && pc.out != engine.Straight {
		along = angleOf(pc.out)
	}
	crease := min(max(pc.tail+taperCells, from), to) // where the taper ends
	side := polar(radius*pc.girth(crease), along+quarterTurn)
	p.curve(pc.at(to), radius*pc.girth(to), along-quarterTurn, halfTurn)
	p.add(pc.at(crease).plus(side))
	p.curve(pc.at(from), radius*pc.girth(from), along+quarterTurn, halfTurn)
	p.add(pc.at(crease).plus(side.times(-1)))
	return p.close()
}

func (p *Pen) wholeTube(pc piece, radius float64) *Pen {
	if pc.out == pc.in || pc.out == engine.Straight {
		return p.tube(pc, -1, 1, radius)
	}
	return p.tube(pc, -1, 0, radius).tube(pc, 0, 1, radius)
}

func (p *Pen) body(pc piece, outfit SnakeStyle, theme *Theme) {
	ink := pc.color(outfit.Colors, 0)
	switch outfit.Body {
	case BlockBody:
		p.chain(pc, 0.2, func(at Point, girth float64) { p.Box(at, 0.78*girth, 0.78*girth, 0.06) }).Fill(ink)
	case BeadBody:
		p.chain(pc, 0.13, func(at Point, girth float64) { p.Circle(at, 0.42*girth) }).Fill(ink)
	case HollowBody:
		p.wholeTube(pc, bodyRadius*0.92).Fill(ink)
		p.wholeTube(pc, bodyRadius*0.58).Fill(Mix(ink, theme.Floor[0], 0.85))
	default:
		p.wholeTube(pc, bodyRadius).Fill(ink)
		// A second shade, inside the soft edge, halves the steps of the gradient.
		p.tube(pc, -1, -bodyRadius, max(bodyRadius-1/p.frame.scale(), 0)).Fill(pc.color(outfit.Colors, -0.5))
		p.pattern(pc, outfit.Body).Fill(markings(ink, theme))
	}
}

// chain adds a thin cord with a link on the cell's centre and one on the tail.
func (p *Pen) chain(pc piece, cord float64, link func(at Point, girth float64)) *Pen {
	p.wholeTube(pc, cord)
	if pc.covers(0) {
		link(Point{}, pc.girth(0)*clamp(0.6+pc.head)) // it grows out from under the head
	}
	if pc.tail > -1 {
		link(pc.at(pc.tail), tipShare)
	}
	return p
}

func (p *Pen) pattern(pc piece, body Body) *Pen {
	switch {
	case body == DiamondBody && pc.covers(0):
		reach := 0.26 * pc.girth(0) * clamp(-pc.tail*2)
		p.Polygon(Point{0, -reach}, Point{reach, 0}, Point{0, reach}, Point{-reach, 0})
	case body == StripedBody:
		p.stripe(pc, -0.5, pc.in)
		p.stripe(pc, 0.5, pc.out)
	}
	return p
}

func (p *Pen) stripe(pc piece, place float64, along engine.Direction) {
	if pc.covers(place) {
		p.Placed(pc.at(place), angleOf(along), 1, func() { p.Box(Point{}, 0.3, 1.7*bodyRadius*pc.girth(place), 0.1) })
	}
}

// angleOf returns a heading's angle, clockwise from the right.
func angleOf(d engine.Direction) float64 { return (float64(d) - float64(engine.Right)) * quarterTurn }

// swing returns the angle of a head that is progress of the way through a
// step, having turned from one heading to another.
func swing(from, to engine.Direction, progress float64) float64 {
	turn := math.Remainder(angleOf(to)-angleOf(from), fullTurn)
	return angleOf(to) - turn*(1-clamp(progress/swingShare))
}
