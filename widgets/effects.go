package widgets

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// maxSprites keeps a fast replay from burying the board.
const maxSprites = 48

// effects are short-lived decorations above the board.
type effects struct {
	layer   *fyne.Container
	sprites []sprite
}

type sprite struct {
	object fyne.CanvasObject
	start  time.Time
	life   time.Duration
	// pose sets the object for a share of its life, from 0 to 1.
	pose func(age float32)
}

// advance reports whether any sprite is left.
func (e *effects) advance(now time.Time) bool {
	e.sprites = slices.DeleteFunc(e.sprites, func(s sprite) bool {
		age := float32(now.Sub(s.start)) / float32(s.life)
		kit.ShowIf(age >= 0 && age < 1, s.object)
		if age >= 1 {
			e.layer.Remove(s.object)
		} else if age >= 0 {
			s.pose(age)
		}
		return age >= 1
	})
	return len(e.sprites) > 0
}

func (e *effects) clear() {
	e.sprites = nil
	e.layer.RemoveAll()
}

func (b *Board) animate(s sprite) {
	if b.style.ReduceMotion || b.painter == nil || len(b.effects.sprites) >= maxSprites {
		return
	}
	s.object.Hide()
	b.effects.sprites = append(b.effects.sprites, s)
	b.effects.layer.Add(s.object)
	b.pulse.Start()
}

// Pop shows food being eaten on a cell, as the gliding head gets there.
func (b *Board) Pop(cell engine.Cell, points int, ink color.NRGBA) {
	start := b.since.Add(b.span / 2)
	b.ripple(cell, ink, start, 1.1)

	// Fading text would make a texture for each frame; a picture fades for free.
	height := max(min(b.CellBox(cell).H*0.8, kit.Dp(30)), kit.Dp(16))
	pixels := int(height * b.scale)
	label := &canvas.Image{ScaleMode: canvas.ImageScalePixels, Image: paint.Sketch(4*pixels, pixels, func(p *paint.Pen) {
		p.Letters("+"+strconv.Itoa(points), paint.Point{}, 0.7).Fill(b.style.Theme.Text)
	})}
	b.animate(sprite{label, start, 650 * time.Millisecond, func(age float32) {
		box := b.CellBox(cell).Centered(4*height, height)
		box.Y -= height * (0.9 + easeOut(age))
		label.Translucency = float64(age * age)
		box.Place(label)
	}})
}

// Burst shows a crash on a cell.
func (b *Board) Burst(cell engine.Cell, ink color.NRGBA) {
	b.ripple(cell, ink, time.Now(), 2.2)
	b.scatter(func() fyne.Position { return b.CellBox(cell).Center() }, 10, kit.Dp(70), 500*time.Millisecond, ink)
}

// Celebrate throws confetti over the board.
func (b *Board) Celebrate() {
	theme := b.style.Theme
	from := func() fyne.Position { return b.GameBox().Center().SubtractXY(0, b.GameBox().H/4) }
	b.scatter(from, 32, b.GameBox().W*0.55, 1400*time.Millisecond, theme.Star, theme.Accent, theme.Food, theme.Text)
}

func (b *Board) ripple(cell engine.Cell, ink color.NRGBA, start time.Time, cells float32) {
	ring := &canvas.Circle{StrokeWidth: kit.Dp(2.5)}
	b.animate(sprite{ring, start, 320 * time.Millisecond, func(age float32) {
		box := b.CellBox(cell)
		side := max(box.W, kit.Dp(12)) * (0.9 + cells*easeOut(age))
		ring.StrokeColor = paint.Faded(ink, float64(1-age))
		box.Centered(side, side).Place(ring)
	}})
}

func (b *Board) scatter(from func() fyne.Position, count int, reach float32, life time.Duration, inks ...color.NRGBA) {
	for i := range count {
		ink, chip := inks[i%len(inks)], new(canvas.Rectangle)
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + rand.Float64()) / float64(count))
		speed := reach * (0.35 + 0.65*rand.Float32())
		b.animate(sprite{chip, time.Now(), life, func(age float32) {
			gone, fall := speed*easeOut(age), reach*0.7*age*age
			at := from().AddXY(float32(cos)*gone, float32(sin)*gone+fall)
			chip.FillColor = paint.Faded(ink, float64(3*(1-age)))
			kit.Box{X: at.X, Y: at.Y}.Centered(kit.Dp(6), kit.Dp(6)).Place(chip)
		}})
	}
}

func easeOut(t float32) float32 { return t * (2 - t) }
