package widgets

import (
	"math"
	"slices"
	"time"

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
	// heading is the old one: with the new one the head would face its own neck.
	heading engine.Direction
}

// Ease corrects a wrong guess at a snake's course without a jump. was is the
// step that the present scene replaced, with its time as in [Board.ShowScene].
func (b *Board) Ease(snake int, was paint.Transition, since time.Time, span time.Duration) {
	if !b.viewport.ready() || !b.scene.Shows(snake) {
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
	if math.Hypot(offset.X, offset.Y) <= maxEase {
		b.slides = append(b.slides, slide{snake, now, offset, was.Game.Snake(snake).Heading})
		b.ticker.Start()
	}
}

// left returns the part of the offset that is yet to be made up.
func (s slide) left(now time.Time) paint.Point {
	share := math.Pow(max(1-now.Sub(s.start).Seconds()/easeTime.Seconds(), 0), 2)
	return paint.Point{X: s.offset.X * share, Y: s.offset.Y * share}
}

// moveSlides reports whether any is left.
func (b *Board) moveSlides(now time.Time) bool {
	b.endSlides(func(s slide) bool { return now.Sub(s.start) >= easeTime || !b.scene.Shows(s.snake) })
	for _, s := range b.slides {
		b.viewport.painter.ShiftHead(s.snake, s.left(now), s.heading)
	}
	return len(b.slides) > 0
}

func (b *Board) endSlides(ends func(slide) bool) {
	b.slides = slices.DeleteFunc(b.slides, func(s slide) bool {
		ended := ends(s)
		if ended && b.viewport.ready() {
			b.viewport.painter.ShiftHead(s.snake, paint.Point{}, engine.Straight)
		}
		return ended
	})
}
