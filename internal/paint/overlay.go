package paint

import (
	"image"
	"math"
	"time"

	"github.com/snake/snake/engine"
)

// overlay is the state of what is drawn over the cells.
type overlay struct {
	undo   undoLog
	poses  [engine.MaxSnakes]headPose
	shifts [engine.MaxSnakes]headShift
	// effectsDrawn is how many effects were last drawn, at the time effectsAt.
	effectsDrawn int
	effectsAt    time.Duration
	targets      []*image.RGBA
}

// poseOverlay brings the heads and effects up to date, and reports whether they changed.
func (b *Board) poseOverlay() bool {
	var poses [engine.MaxSnakes]headPose
	for n := range b.snakes.motions {
		poses[n] = b.poseOf(n)
	}
	b.dropOldEffects()
	changed := poses != b.poses || len(b.effects) != b.effectsDrawn || len(b.effects) > 0 && b.now != b.effectsAt
	b.poses, b.effectsDrawn, b.effectsAt = poses, len(b.effects), b.now
	return changed
}

// drawOverlay draws in units of a cell, from the centre of the first.
func (b *Board) drawOverlay() {
	b.targets = b.targets[:0]
	for _, tile := range b.grid.tiles {
		if tile.Pixels != nil {
			b.targets = append(b.targets, tile.Pixels)
		}
	}
	p, g := &b.pen, b.geometry
	p.aimAtCell(g.CellBounds(engine.Cell{}), b.style.Theme, b.targets...)
	p.clip, p.undo = g.Bounds(), &b.undo
	if b.edges == engine.Wrap {
		p.clip = p.clip.Inset(g.Margin) // a head leaves by the edge of the cells
	}
	clear(b.targets)

	b.drawEffects(arrivalEffect, popEffect, burstEffect, blastEffect) // under the heads, which nothing may hide in play
	b.drawMovingFood()
	for n := range b.snakes.motions {
		if b.poses[n].shown {
			b.drawHead(n)
		} else {
			b.drawComeback(n)
		}
	}
	for n := range b.snakes.motions {
		if b.poses[n].shown {
			b.drawAroundHead(n)
		}
	}
	b.drawEffects(celebrationEffect)
}

// drawHead draws a head twice if it is crossing an edge or a portal: leaving
// one cell, and entering the other.
func (b *Board) drawHead(n int) {
	p, m, pose := &b.pen, &b.snakes.motions[n], &b.poses[n]
	heading, snake := m.travel, b.snakeStyles[n]
	if pose.charm == engine.ToadstoolItem {
		snake.Colors.Head = b.style.Theme.Poison
	}
	forward := stepOf(heading)
	place := centreOf(m.snake.Head).plus(forward.times(pose.push - pose.lag))
	head := func(at Point, zoom float64) {
		p.Placed(at, pose.angle, zoom*pose.size, func() {
			p.head(snake, pose.face, b.style.Theme)
			p.Placed(Point{-0.66, 0}, -pose.angle, 0.62, func() { p.charm(pose.charm, b.style.Theme) })
		})
	}
	if pose.inBurrow { // over the body, which goes down into it
		p.Placed(centreOf(m.snake.Head), 0, 1, func() { p.openBurrow(b.style.Theme) })
	}
	switch {
	case pose.size == 0:
	case pose.shift.heading != engine.Straight:
		p.Stroke(1.7*bodyRadius, place, place.plus(pose.shift.offset)).Fill(snake.Colors.Head)
		head(place.plus(pose.shift.offset), 1)
	case pose.lag == 0 || m.neck.Moved(heading) == m.snake.Head:
		head(place, 1)
	default:
		leaving := centreOf(m.neck).plus(forward.times(1 - pose.lag))
		b.drawBeside(m.neck, heading, 1-pose.lag, func(zoom float64) { head(leaving, zoom) })
		b.drawBeside(m.snake.Head, heading.Opposite(), pose.lag, func(zoom float64) { head(place, zoom) })
	}
}

// drawBeside draws a head that is a share of the way from a cell to whatever
// lies on one side of it. If that is a portal, the head sinks under its ring.
func (b *Board) drawBeside(cell engine.Cell, side engine.Direction, share float64, draw func(zoom float64)) {
	p, portal := &b.pen, cell.Moved(side)
	if !b.isPortal(portal) {
		edge, way := centreOf(cell).plus(stepOf(side).times(0.5)), stepOf(side)
		p.clipped(edge.plus(way.right()), edge.minus(way.times(3)).minus(way.right()), func() { draw(1) })
		return
	}
	centre, way := centreOf(portal), stepOf(side)
	p.clipped(centre.plus(way.right()), centre.minus(way.times(3)).minus(way.right()), func() { draw(1 - 0.3*share*share) })
	p.Placed(centre, 0, 1, func() { p.portal(int(b.state(portal).pair), b.style.Theme) })
}

// drawAroundHead draws the food going into a mouth, the stars of a crash or a winner's crown.
func (b *Board) drawAroundHead(n int) {
	m, pose := &b.snakes.motions[n], &b.poses[n]
	centre, forward := centreOf(m.snake.Head), stepOf(m.travel)
	if f, eating := foodOn(b.eaten, m.snake.Head); eating && pose.lag > 0.15 {
		// It stays where it lay until the mouth reaches it, and is then carried along.
		const mouth = 0.36
		b.drawFood(f, centre.plus(forward.times(max(mouth-pose.lag, 0))), 0.96*easeOut((pose.lag-0.15)/0.95))
	}
	switch {
	case pose.mood == dazed && !b.style.ReduceMotion:
		b.drawDizzyStars(centre, forward, pose.ending)
	case pose.mood == happy:
		b.drawCrown(centre.minus(polar(0.5*pose.size, pose.angle)), pose.angle+quarterTurn+halfTurn, pose.size*overshoot(pose.ending*5))
	}
}

// drawDizzyStars circles three stars over a head. They come to rest in an arc,
// set back so that they do not hide what was hit.
func (b *Board) drawDizzyStars(head, forward Point, ending float64) {
	p, theme := &b.pen, b.style.Theme
	over, above := head.minus(Point{0.45 * forward.X, 0}), -1.0
	if head.Y < 1 || forward.Y < 0 {
		above = -above // the edge, or what was hit, is in the way
	}
	for i := range 3 {
		angle := fullTurn * (2*easeOut(ending) + float64(i)/3 - 0.25)
		sin, cos := math.Sincos(angle)
		at := over.plus(Point{0.68 * cos, above * (0.92 - 0.17*sin)})
		p.Placed(at, b.sway(2*fullTurn*easeOut(ending)), overshoot(ending*8)*(1+0.12*sin), func() {
			p.Star(Point{}, 0.29).Fill(Faded(theme.Floor[0], 0.8)) // keeps it apart from a body
			p.Star(Point{}, 0.22).Fill(theme.Star)
		})
	}
}

func (b *Board) drawCrown(at Point, angle, size float64) {
	p, theme := &b.pen, b.style.Theme
	crown := func(zoom float64) *Pen {
		p.Placed(Point{0, -0.1}, 0, zoom, func() {
			p.Polygon(Point{-0.4, -0.22}, Point{-0.19, -0.02}, Point{0, -0.32}, Point{0.19, -0.02}, Point{0.4, -0.22}, Point{0.31, 0.24}, Point{-0.31, 0.24})
		})
		return p
	}
	p.Placed(at, angle, size, func() {
		crown(1.2).Fill(theme.Pupil)
		crown(1).Fill(b.partyColor(0))
		p.Circle(Point{0, 0.01}, 0.07).Fill(theme.Tongue)
	})
}

// drawComeback marks where a snake will return, and which way it will go.
func (b *Board) drawComeback(n int) {
	p, start := &b.pen, b.poses[n].comeback
	if start.Heading == engine.Straight {
		return
	}
	p.Placed(centreOf(start.Head), angleOf(start.Heading), 1, func() {
		p.Ring(Point{}, 0.44, 0.1).Ring(Point{-1, 0}, 0.24, 0.1).Ring(Point{-2, 0}, 0.14, 0.1)
		p.Placed(Point{}, 0, 0.7, func() { p.arrow() })
	})
	p.Fill(b.snakeStyles[n].Colors.Head)
}
