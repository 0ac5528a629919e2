package paint

import (
	"image"
	"image/color"

	"github.com/snake/snake/engine"
)

// Miniature returns a map in plain blocks, centred in a picture of a few dozen
// pixels a side. Unlike [Still], it is quick for the largest board.
func Miniature(m engine.Map, width, height int, theme *Theme) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	var pen Pen
	pen.aim(picture.Rect, picture)
	margin := max(1, min(width, height)/32)
	cell := min(float64(width-2*margin)/float64(m.Size.Width), float64(height-2*margin)/float64(m.Size.Height))
	at := func(x, y int) image.Point { return image.Pt(int(float64(x)*cell+0.5), int(float64(y)*cell+0.5)) }
	board := image.Rectangle{Max: at(m.Size.Width, m.Size.Height)}
	board = board.Add(picture.Rect.Max.Sub(board.Max).Div(2))
	pen.flood(board.Inset(-margin), theme.Border)
	pen.flood(board, theme.Floor[0])

	// A cell takes at least a pixel, so that thin walls do not vanish.
	fill := func(ink color.NRGBA, grow int, cells ...engine.Cell) {
		for _, c := range cells {
			low, high := at(c.X, c.Y), at(c.X+1, c.Y+1)
			area := image.Rect(low.X, low.Y, max(high.X, low.X+1), max(high.Y, low.Y+1))
			pen.flood(area.Inset(-grow).Add(board.Min).Intersect(board), ink)
		}
	}
	for _, tier := range m.Tiers {
		fill(Mix(theme.Floor[0], theme.Wall, 0.4), 0, tier...)
	}
	fill(theme.Wall, 0, m.Walls...)
	grow := 0
	if cell < 2.5 {
		grow = 1
	}
	for _, portal := range m.Portals {
		fill(theme.Portal, grow, portal.A, portal.B)
	}
	if m.Level != nil {
		goal := m.Level.Goal
		fill(theme.Food, grow, goal.Apples...)
		if goal.Star != nil {
			fill(theme.Star, grow, *goal.Star)
		}
		if goal.Burrow != nil {
			fill(theme.Wood, grow, *goal.Burrow)
		}
	}
	for n, start := range m.Starts[:min(len(m.Starts), engine.MaxSnakes)] {
		neck := start.Head.Moved(start.Heading.Opposite())
		fill(theme.SnakeColors[n].Head, 0, start.Head, neck, neck.Moved(start.Heading.Opposite()))
	}
	return picture
}
