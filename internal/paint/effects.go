package paint

import (
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/msg"
)

// CelebrationTime is how long [Board.Celebrate] lasts.
const CelebrationTime = 3 * time.Second

// maxEffects keeps a fast replay from burying the board.
const maxEffects = 12

type effectKind uint8

const (
	arrivalEffect effectKind = iota
	popEffect
	burstEffect
	blastEffect
	celebrationEffect
)

var effectTimes = [...]time.Duration{
	arrivalEffect: arrivalTime, popEffect: 650 * time.Millisecond, burstEffect: 520 * time.Millisecond,
	blastEffect: 480 * time.Millisecond, celebrationEffect: CelebrationTime,
}

// effect is a short-lived decoration. Its picture depends only on its age.
type effect struct {
	kind  effectKind
	start time.Duration
	cell  engine.Cell
	ink   color.NRGBA
	// label is the points of a pop, which float away from the cell by a side.
	label string
	side  engine.Direction
	// heading is that of the snake on the cell.
	heading engine.Direction
}

// age returns the share of the effect's time that has passed.
func (e effect) age(now time.Duration) float64 { return shareOf(now-e.start, effectTimes[e.kind]) }

func (b *Board) dropOldEffects() {
	b.effects = slices.DeleteFunc(b.effects, func(e effect) bool { return e.age(b.now) >= 1 || b.style.ReduceMotion })
}

func (b *Board) addEffect(e effect) {
	b.dropOldEffects()
	if !b.style.ReduceMotion && (len(b.effects) < maxEffects || e.kind == celebrationEffect) {
		b.effects = append(b.effects, e)
	}
}

// Pop shows food being eaten on a cell, and its points, at a time on the clock
// of [Board.SetTime].
func (b *Board) Pop(cell engine.Cell, points int, ink color.NRGBA, start time.Duration) {
	if b.geometry.Size.Contains(cell) {
		heading := b.state(cell).snake.In
		b.addEffect(effect{
			kind: popEffect, start: start, cell: cell, ink: ink, heading: heading,
			label: msg.BoardPoints(msg.Number(points)).String(), side: b.clearSide(cell, heading),
		})
	}
}

// clearSide returns the side of a cell where a label would hide the least.
func (b *Board) clearSide(cell engine.Cell, heading engine.Direction) engine.Direction {
	const reach = 2
	best, least := engine.Up, math.MaxInt
	for _, side := range engine.Directions() {
		hidden, at := 0, cell
		for range reach {
			switch at = at.Moved(side); {
			case side == heading || !b.geometry.Size.Contains(at):
				hidden += 3
			case b.state(at).food.kind != engine.NoItem || b.state(at).item.kind != engine.NoItem || b.isPortal(at):
				hidden += 8
			case b.state(at).snake.exists():
				hidden += 2
			case b.state(at).ground != engine.FloorGround:
				hidden++
			}
		}
		if hidden < least {
			best, least = side, hidden
		}
	}
	return best
}

// Burst shows a crash on a cell.
func (b *Board) Burst(cell engine.Cell, ink color.NRGBA) {
	b.addEffect(effect{kind: burstEffect, start: b.now + lungeTime, cell: cell, ink: ink})
}

// Celebrate throws confetti, with fireworks if the game has been won.
func (b *Board) Celebrate() { b.addEffect(effect{kind: celebrationEffect, start: b.now}) }

// effectZoom keeps effects legible where cells are tiny. The margin is a fixed
// size on the screen, so it serves as a ruler.
func (b *Board) effectZoom() float64 {
	return max(1, 3.6*float64(b.geometry.Margin)/float64(b.geometry.Cell))
}

// drawEffects draws those of some kinds that have begun.
func (b *Board) drawEffects(kinds ...effectKind) {
	for _, e := range b.effects {
		if age := e.age(b.now); age >= 0 && slices.Contains(kinds, e.kind) {
			b.drawEffect(e, age)
		}
	}
}

func (b *Board) drawEffect(e effect, age float64) {
	p := &b.pen
	switch e.kind {
	case arrivalEffect:
		p.Ring(centreOf(e.cell), 0.4+0.55*easeOut(age), 0.1*(1-age)).Fill(Faded(e.ink, 0.6*(1-age)))
	case popEffect:
		p.Placed(centreOf(e.cell), 0, b.effectZoom(), func() { b.drawCrumbs(e, age/0.62) })
		if !b.style.Theme.Dotted { // ink on ink could not be read
			b.drawPoints(e, age)
		}
	case burstEffect:
		p.Placed(centreOf(e.cell), 0, b.effectZoom(), func() { b.drawDebris(e, age) })
	case blastEffect:
		p.Placed(centreOf(e.cell), 0, 1, func() { b.drawBlast(e, age) })
	case celebrationEffect:
		b.drawCelebration(age)
	}
}

// drawCrumbs sprays crumbs from both sides of the mouth, and none straight ahead.
func (b *Board) drawCrumbs(e effect, age float64) {
	if age >= 1 {
		return
	}
	theme := b.style.Theme
	inks := [...]color.NRGBA{theme.Food, theme.Sparkle}
	for i := range 8 {
		side := float64(i%2*2 - 1)
		angle := angleOf(e.heading) + side*(0.55+0.42*float64(i/2)+0.25*scatter(i, e.cell.X+e.cell.Y))
		at := polar(0.5+(0.45+0.5*scatter(i, e.cell.X))*easeOut(age), angle)
		b.pen.Circle(at, (0.075+0.045*float64(1-i/2%2))*(1-age*age*age)).Fill(inks[i/2%2])
	}
}

func (b *Board) drawPoints(e effect, age float64) {
	p, zoom, size := &b.pen, b.effectZoom(), b.geometry.Size
	text, height, away := e.label, 0.56*zoom, stepOf(e.side)
	half := Point{0.42 * height * float64(len(text)), height / 2}
	limit := Point{float64(size.Width) - 0.5, float64(size.Height) - 0.5}
	at := centreOf(e.cell).plus(away.times(math.Abs(away.dot(half)) + 0.6 + 0.55*zoom*easeOut(age)))
	at = Point{min(max(at.X, half.X-0.5), limit.X-half.X), min(max(at.Y, half.Y-0.4), limit.Y-half.Y-0.1)}
	height *= 0.6 + 0.4*overshoot(age*4)
	opacity := 2.5 * (1 - age)
	p.Letters(text, at.plus(Point{0.03, 0.05}.times(zoom)), height).Fill(Faded(b.style.Theme.Floor[0], opacity))
	p.Letters(text, at, height).Fill(Faded(e.ink, opacity))
}

func (b *Board) drawDebris(e effect, age float64) {
	const chips = 10
	p := &b.pen
	if flash := age * 2; flash < 1 && !b.style.Theme.Dotted {
		p.Ring(Point{}, 0.4+0.9*easeOut(flash), 0.2*(1-flash)).Fill(Faded(b.style.Theme.Sparkle, 1-flash))
	}
	for i := range chips {
		angle := fullTurn * (float64(i) + scatter(i, 1)) / chips
		at := polar(0.4+(0.7+scatter(i, 2))*easeOut(age), angle)
		at.Y += 0.5 * age * age
		ink := [...]color.NRGBA{e.ink, b.style.Theme.Sparkle}[i%2]
		p.Placed(at, b.sway(angle+6*age), 1-age*age, func() { p.Box(Point{}, 0.22, 0.15, 0.03).Fill(ink) })
	}
}
