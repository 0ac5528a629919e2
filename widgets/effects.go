package widgets

import (
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
)

const (
	// The board shakes from when the head strikes.
	shakeDelay, shakeTime = 60 * time.Millisecond, 320 * time.Millisecond
	// shakeReach is before zoom.
	shakeReach = 5
)

// Pop shows food being eaten on a cell, as the gliding head gets there.
func (b *Board) Pop(cell engine.Cell, points int, ink color.NRGBA) {
	if b.startEffect() {
		b.viewport.painter.Pop(cell, points, ink, b.since.Add(b.span*2/3).Sub(b.created))
	}
}

// Burst shows a crash on a cell. One that ends the game also shakes the board.
func (b *Board) Burst(cell engine.Cell, ink color.NRGBA) {
	if !b.startEffect() {
		return
	}
	b.viewport.painter.Burst(cell, ink)
	if b.scene.Game.Over() {
		b.shookAt = time.Now().Add(shakeDelay)
	}
}

// Celebrate throws confetti over the board, with fireworks if the game has been won.
func (b *Board) Celebrate() {
	if b.startEffect() {
		b.viewport.painter.Celebrate()
	}
}

// startEffect reports whether effects are shown, and if so asks for frames.
func (b *Board) startEffect() bool {
	if b.style.ReduceMotion || !b.viewport.ready() {
		return false
	}
	b.setClock(time.Now())
	b.ticker.Start()
	return true
}

// shake returns how many pixels the board is out of place, and whether it has yet to settle.
func (b *Board) shake(now time.Time) (offset image.Point, shaking bool) {
	t := now.Sub(b.shookAt).Seconds() / shakeTime.Seconds()
	if t < 0 || t >= 1 {
		return image.Point{}, t < 0
	}
	reach := float64(kit.Dp(shakeReach)*b.viewport.scale) * (1 - t) * (1 - t)
	return image.Pt(int(reach*math.Cos(7*math.Pi*t)), int(0.7*reach*math.Sin(9*math.Pi*t))), true
}

// ShowEvents shows all that happened in the step of the present scene. It
// takes the place of [Board.Pop] and [Board.Burst].
func (b *Board) ShowEvents(events []engine.Event) {
	if len(events) == 0 || !b.startEffect() {
		return
	}
	b.viewport.painter.ShowEvents(events, b.since.Add(b.span*2/3).Sub(b.created))
	if b.scene.Game.Over() && slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.Crashed }) {
		b.shookAt = time.Now().Add(shakeDelay)
	}
}
