package paint

import (
	"math"
	"slices"
	"time"

	"github.com/snake/snake/engine"
)

const (
	// dottedFrame is how long a dotted theme holds each picture of an animation.
	dottedFrame = 110 * time.Millisecond
	arrivalTime = 340 * time.Millisecond
	breathTime  = 1700 * time.Millisecond
	// bulgeSpeed is in cells a step. At 1 a bulge would stand still on the floor.
	bulgeSpeed    = 1.45
	usualFoodSize = 0.96
)

// animation is what a board remembers of earlier scenes, for decoration only.
type animation struct {
	now time.Duration
	// lively snakes blink and flick their tongues, and lively food breathes.
	lively bool

	// seen is false until there has been a scene to compare the next with.
	seen      bool
	tick      int
	histories [engine.MaxSnakes]snakeHistory
	arrivals  []arrival
	effects   []effect
	// bulges are how far behind each head its swallowed food is.
	bulges [engine.MaxSnakes][]float64
}

type snakeHistory struct {
	apples int
	// meals are the ticks of the apples that still show as bulges.
	meals []int
	cause engine.Cause
	// endedAt is when the snake crashed or won.
	endedAt time.Duration
}

// arrival is when the food on a cell appeared.
type arrival struct {
	cell engine.Cell
	at   time.Duration
}

// longAgo is the time of whatever happened before the first scene.
const longAgo = -time.Hour

// SetTime sets the clock of the decoration, which may start anywhere but never
// goes back. While it is lively, snakes blink and flick their tongues, and food
// breathes. A board that is never given the time shows everything at rest.
func (b *Board) SetTime(now time.Duration, lively bool) {
	if b.style.Theme.Dotted {
		now = now.Truncate(dottedFrame)
	}
	b.now, b.lively = now, lively && !b.style.ReduceMotion
}

// Animating reports whether an effect, a crash or the arrival of food is under way.
func (b *Board) Animating() bool {
	if b.style.ReduceMotion {
		return false
	}
	return len(b.effects) > 0 ||
		slices.ContainsFunc(b.arrivals, func(a arrival) bool { return b.now-a.at < arrivalTime }) ||
		slices.ContainsFunc(b.histories[:], func(h snakeHistory) bool { return h.cause != engine.Playing && b.now-h.endedAt < endingTime })
}

// EndEffects brings all that [Board.Animating] reports to an end.
func (b *Board) EndEffects() {
	b.animation = animation{now: b.now, lively: b.lively}
}

// noticeChanges compares a new scene with the last, for meals, crashes and new food.
func (b *Board) noticeChanges() {
	game := b.scene.Game
	when := b.now
	// Nothing has just happened in a new game, or after a leap through a replay.
	const longestLeap = 8
	if gone := game.Tick() - b.tick; !b.seen || gone < 0 || gone > longestLeap || b.style.ReduceMotion {
		when, b.histories, b.arrivals = longAgo, [engine.MaxSnakes]snakeHistory{}, b.arrivals[:0]
	}
	b.seen, b.tick = true, game.Tick()

	for n := range game.Bodies() {
		h, snake := &b.histories[n], game.Snake(n)
		h.meals = slices.DeleteFunc(h.meals, func(tick int) bool { return float64(b.tick-tick-1)*bulgeSpeed > frontCells })
		if snake.Apples > h.apples && when != longAgo {
			h.meals = append(h.meals, b.tick)
		}
		if snake.Cause != h.cause {
			h.endedAt = when
		}
		h.apples, h.cause = snake.Apples, snake.Cause
	}

	b.arrivals = slices.DeleteFunc(b.arrivals, func(a arrival) bool { _, there := foodOn(b.foods, a.cell); return !there })
	for _, f := range b.foods {
		if !slices.ContainsFunc(b.arrivals, func(a arrival) bool { return a.cell == f.cell }) {
			a := arrival{f.cell, when}
			if item, _ := game.Item(f.cell); item.From != f.cell {
				a.at = longAgo // it has only moved
			}
			if b.arrivals = append(b.arrivals, a); a.at != longAgo && !b.style.Theme.Dotted {
				b.ring(f.cell, b.style.Theme.Text)
			}
		}
	}
}

func (b *Board) placeBulges() {
	for n := range b.snakes.motions {
		b.bulges[n] = b.bulges[n][:0]
		if b.scene.Game.Over() {
			continue
		}
		for _, tick := range b.histories[n].meals {
			steps := float64(b.tick-tick) - b.snakes.motions[n].headLag(b.progress)
			b.bulges[n] = append(b.bulges[n], steps*bulgeSpeed)
		}
	}
}

// sizeFood makes food pop and breathe. Its size moves in notches, so that its
// tile is not sent to the screen in every frame.
func (b *Board) sizeFood() {
	const notches, breath = 64, 0.04
	for i := range b.foods {
		f, size := &b.foods[i], usualFoodSize
		if b.lively && !b.style.Theme.Dotted && f.kind != engine.CrateItem && f.bars == 0 {
			size += breath * math.Sin(fullTurn*shareOf(b.now, breathTime))
		}
		for _, a := range b.arrivals {
			if a.cell == f.cell {
				size *= 0.45 + 0.55*overshoot(shareOf(b.now-a.at, arrivalTime))
			}
		}
		if size = math.Round(min(size, 1.06)*notches) / notches; size != f.size {
			f.size = size
			b.markStale(f.cell)
		}
	}
}
