package paint

import (
	"image"

	"github.com/snake/snake/engine"
)

// LiftHead leaves a snake's head out of the picture, so that it can be shown
// elsewhere for a moment, or puts it back.
func (b *Board) LiftHead(n int, lifted bool) {
	if b.lifted[n] == lifted {
		return
	}
	b.lifted[n] = lifted
	if n >= len(b.snakes.motions) {
		return
	}
	cells := 0
	for cell := range b.scene.Game.Body(n) {
		b.markStale(cell)
		if cells++; cells == 2 { // a head is never in more
			break
		}
	}
}

// HeadPicture returns a snake's head alone, in a square of one cell.
func (b *Board) HeadPicture(n int, heading engine.Direction) image.Image {
	return Sketch(b.geometry.Cell, b.geometry.Cell, func(p *Pen) {
		p.Placed(Point{}, angleOf(heading), 1, func() { p.head(b.style.Snakes[n], face{}, b.style.Theme) })
	})
}

// HeadPlace returns where a snake's head is drawn, in cells, when the step is
// progress of the way through.
func (s Transition) HeadPlace(n int, progress float64) Point {
	m := s.motion(n)
	place := Point{float64(m.snake.Head.X), float64(m.snake.Head.Y)}
	if !m.headMoves {
		return place
	}
	dx, dy := m.snake.Heading.Delta()
	return place.plus(Point{float64(dx), float64(dy)}.times(clamp(progress) - 1))
}
