package paint

import (
	"image"
	"image/color"

	"github.com/snake/snake/engine"
)

// Overview returns a small map of the present scene, centred in a picture. It
// marks the food, one snake's head and the view that [Board.SetView] gave.
func (b *Board) Overview(width, height, snake int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	theme, size := b.style.Theme, b.geometry.Size
	line := max(1, min(width, height)/40)
	inner := picture.Rect.Inset(2 * line)
	cell := min(float64(inner.Dx())/float64(size.Width), float64(inner.Dy())/float64(size.Height))
	board := image.Rect(0, 0, int(cell*float64(size.Width)), int(cell*float64(size.Height)))
	board = board.Add(picture.Rect.Max.Sub(board.Max).Div(2))
	if board.Empty() {
		return picture
	}

	var p Pen
	p.aim(picture.Rect, picture)
	p.frame = frame{Point{float64(board.Min.X), float64(board.Min.Y)}, Point{1, 0}}
	extent, edge := Point{float64(board.Dx()), float64(board.Dy())}, float64(line)
	p.Box(extent.times(0.5), extent.X+4*edge, extent.Y+4*edge, 4*edge).Fill(theme.Border)
	p.Box(extent.times(0.5), extent.X+2*edge, extent.Y+2*edge, 3*edge).Fill(theme.Floor[0])
	b.shrinkCells(picture, board)
	b.outlineView(&p, board, line)

	mark := func(c engine.Cell, radius float64, ink color.NRGBA) {
		at := centreOf(c).plus(Point{0.5, 0.5}).times(cell)
		p.Circle(at, (radius+0.8)*edge).Fill(theme.Floor[0])
		p.Circle(at, radius*edge).Fill(ink)
	}
	inks := [...]color.NRGBA{
		engine.AppleItem: theme.Food, engine.StarItem: theme.Star, engine.KeyItem: theme.Star, engine.CrateItem: theme.Wood,
		engine.GoldenStarItem: theme.Star, engine.OpenBurrowItem: theme.Text,
	}
	for cell, kind := range b.Goals() {
		mark(cell, 2, inks[kind])
	}
	if b.scene.Shows(snake) {
		mark(b.scene.Game.Snake(snake).Head, 2.2, b.style.Snakes[snake].Colors.Head)
	}
	return picture
}

// shrinkCells gives each pixel the color of anything in the cells that it
// covers, so that thin walls do not vanish.
func (b *Board) shrinkCells(picture *image.RGBA, board image.Rectangle) {
	size := b.geometry.Size
	span := func(cell, cells, pixels int) (from, to int) {
		from = cell * pixels / cells
		return from, max((cell+1)*pixels/cells, from+1)
	}
	for i := range b.states {
		var ink color.NRGBA
		switch s := &b.states[i]; {
		case s.snake.exists():
			ink = b.style.Snakes[s.snake.Snake].Colors.Tail
		case s.ground == engine.WallGround:
			ink = b.style.Theme.Wall
		case s.ground == engine.PortalGround:
			ink = b.style.Theme.Portal
		case s.item.kind == engine.MarkItem || s.item.kind == engine.LockItem:
			ink = b.style.Theme.Star
		case s.item.kind == engine.BurrowItem:
			ink = b.style.Theme.Wood
		case s.item.kind == engine.MineItem:
			ink = b.style.Theme.Danger
		case s.item.kind != engine.NoItem:
			ink = b.style.Theme.Wall
		default:
			continue
		}
		left, right := span(i%size.Width, size.Width, board.Dx())
		top, bottom := span(i/size.Width, size.Height, board.Dy())
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				picture.SetRGBA(board.Min.X+x, board.Min.Y+y, color.RGBA(ink))
			}
		}
	}
}

// outlineView draws the view, and its other parts if it lies across a wrapping edge.
func (b *Board) outlineView(p *Pen, board image.Rectangle, line int) {
	whole := b.geometry.Bounds().Size()
	shrunk := func(at image.Point) image.Point {
		return image.Pt(at.X*board.Dx()/whole.X, at.Y*board.Dy()/whole.Y).Add(board.Min)
	}
	view := image.Rectangle{shrunk(b.view.Min), shrunk(b.view.Max)}
	for i := range 9 {
		part := view.Add(image.Pt((i%3-1)*board.Dx(), (i/3-1)*board.Dy()))
		inside := part.Inset(line)
		for _, side := range [...]image.Rectangle{
			{part.Min, image.Pt(part.Max.X, inside.Min.Y)}, {part.Min, image.Pt(inside.Min.X, part.Max.Y)},
			{image.Pt(part.Min.X, inside.Max.Y), part.Max}, {image.Pt(inside.Max.X, part.Min.Y), part.Max},
		} {
			p.flood(side.Intersect(board), b.style.Theme.Text)
		}
	}
}
