package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/snake/snake/engine"
)

// draftView says which part of a board a picture shows.
type draftView struct {
	board  engine.Size
	corner engine.Cell
}

// drawFrame draws the game's border round a whole board. Round a part of one,
// only true edges have it, and the other sides are scroll bars.
func (d *Draft) drawFrame(w draftView) {
	if w == d.framed {
		return
	}
	d.framed = w
	g, theme, all := d.geometry, d.style.Theme, d.picture.Rect
	inner := all.Inset(g.Margin)
	strips := [...]image.Rectangle{
		image.Rect(0, 0, all.Max.X, inner.Min.Y), image.Rect(0, inner.Max.Y, all.Max.X, all.Max.Y),
		image.Rect(0, 0, inner.Min.X, all.Max.Y), image.Rect(inner.Max.X, 0, all.Max.X, all.Max.Y),
	}
	d.changed = append(d.changed, strips[:]...)
	d.pen.aim(all, d.picture)
	for _, strip := range strips {
		d.pen.flood(strip, color.NRGBA{})
	}
	if w.board == g.Size {
		d.pen.border(g, engine.Solid, theme)
		return
	}

	width := int(math.Ceil(float64(g.Margin) * 0.55))
	thumb := image.Rect(
		all.Max.X*w.corner.X/w.board.Width, all.Max.Y*w.corner.Y/w.board.Height,
		all.Max.X*(w.corner.X+g.Size.Width)/w.board.Width, all.Max.Y*(w.corner.Y+g.Size.Height)/w.board.Height)
	for _, side := range [...]struct {
		isEdge     bool
		line, part image.Rectangle
	}{
		{w.corner.Y == 0, image.Rect(0, 0, all.Max.X, width), image.Rect(thumb.Min.X, 0, thumb.Max.X, width)},
		{w.corner.X == 0, image.Rect(0, 0, width, all.Max.Y), image.Rect(0, thumb.Min.Y, width, thumb.Max.Y)},
		{
			w.corner.Y+g.Size.Height == w.board.Height,
			image.Rect(0, all.Max.Y-width, all.Max.X, all.Max.Y), image.Rect(thumb.Min.X, all.Max.Y-width, thumb.Max.X, all.Max.Y),
		},
		{
			w.corner.X+g.Size.Width == w.board.Width,
			image.Rect(all.Max.X-width, 0, all.Max.X, all.Max.Y), image.Rect(all.Max.X-width, thumb.Min.Y, all.Max.X, thumb.Max.Y),
		},
	} {
		if side.isEdge {
			d.pen.flood(side.line, theme.Border)
		} else {
			d.pen.flood(side.part, theme.Muted)
		}
	}
}
