package widgets

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
)

const (
	easeTime = 100 * time.Millisecond
	// A head that is further out than maxEase cells has crossed an edge or a
	// portal, and sliding it would sweep across the board.
	maxEase = 5
)

// slide is a head on its way from where it was shown to where it is.
type slide struct {
	snake int
	start time.Time
	// offset is how far out it began, in cells.
	offset paint.Point
	head   *canvas.Image
	neck   *canvas.Line
}

// Ease corrects a wrong guess at a snake's course without a jump. was is the
// stride that the present scene replaced, with its time as in [Board.ShowScene].
func (b *Board) Ease(snake int, was paint.Transition, since time.Time, span time.Duration) {
	if b.painter == nil || !b.shows(snake) {
		return
	}
	now := time.Now()
	from, to := was.HeadPlace(snake, float64(now.Sub(since))/float64(max(span, 1))), b.scene.HeadPlace(snake, b.progress(now))
	offset := paint.Point{X: from.X - to.X, Y: from.Y - to.Y}
	b.endSlides(func(s slide) bool {
		if s.snake == snake {
			left := s.left(now)
			offset.X, offset.Y = offset.X+left.X, offset.Y+left.Y
		}
		return s.snake == snake
	})
	if math.Hypot(offset.X, offset.Y) > maxEase {
		return
	}
	// The head keeps its old heading while it slides: with the new one it would face its own neck.
	picture := b.painter.HeadPicture(snake, was.Game.Snake(snake).Heading)
	s := slide{
		snake: snake, start: now, offset: offset,
		head: &canvas.Image{Image: picture, ScaleMode: canvas.ImageScalePixels},
		neck: canvas.NewLine(b.style.Snakes[snake].Colors.Head),
	}
	b.slides = append(b.slides, s)
	b.effects.layer.Add(s.neck)
	b.effects.layer.Add(s.head)
	b.moveSlides(now)
	b.pulse.Start()
}

// shows reports whether a snake is on the board.
func (b *Board) shows(snake int) bool {
	game := b.scene.Game
	if snake >= game.Rules().Snakes {
		return false
	}
	segment, ok := game.Segment(game.Snake(snake).Head)
	return ok && int(segment.Snake) == snake
}

// left returns the part of the offset that is yet to be made up.
func (s slide) left(now time.Time) paint.Point {
	share := 1 - float64(easeOut(min(max(float32(now.Sub(s.start))/float32(easeTime), 0), 1)))
	return paint.Point{X: s.offset.X * share, Y: s.offset.Y * share}
}

// moveSlides reports whether any is left.
func (b *Board) moveSlides(now time.Time) bool {
	b.endSlides(func(s slide) bool { return b.painter == nil || now.Sub(s.start) >= easeTime || !b.shows(s.snake) })
	for _, s := range b.slides {
		b.painter.LiftHead(s.snake, true)
		box, place, left := b.CellBox(engine.Cell{}), b.scene.HeadPlace(s.snake, b.progress(now)), s.left(now)
		box.X, box.Y = box.X+float32(place.X)*box.W, box.Y+float32(place.Y)*box.H
		s.neck.Position1 = box.Center()
		box.X, box.Y = box.X+float32(left.X)*box.W, box.Y+float32(left.Y)*box.H
		s.neck.Position2, s.neck.StrokeWidth = box.Center(), box.W*0.6
		box.Place(s.head)
	}
	return len(b.slides) > 0
}

func (b *Board) endSlides(ends func(slide) bool) {
	b.slides = slices.DeleteFunc(b.slides, func(s slide) bool {
		if !ends(s) {
			return false
		}
		b.effects.layer.Remove(s.neck)
		b.effects.layer.Remove(s.head)
		if b.painter != nil {
			b.painter.LiftHead(s.snake, false)
		}
		return true
	})
}
