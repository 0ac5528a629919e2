package paint

import (
	"image"
	"image/draw"

	"github.com/snake/snake/engine"
)

const ghostOpacity = 0.24

// stillCell is a cell's ground, perhaps with the middle of a snake on it. Each
// one is drawn once and then copied.
type stillCell struct {
	groundState
	body engine.Segment
}

// drawCell paints one cell from the floor up, but for the heads.
func (b *Board) drawCell(tile *Tile, cell engine.Cell) {
	p, theme := &b.pen, b.style.Theme
	at, area := b.geometry.Size.Index(cell), b.geometry.CellBounds(cell)
	s, still := &b.states[at], stillCell{groundState: b.states[at].groundState}
	hasGhost := false
	b.ghosts.each(cell, at, b.progress, func(int, piece) { hasGhost = true })
	if s.snake.isMiddle() && !hasGhost {
		still.body = s.snake.Segment
	}
	draw.Draw(tile.Pixels, area, b.pixelsOf(still), image.Point{}, draw.Src)
	if s.dark || still.body != (engine.Segment{}) {
		return
	}

	p.aimAtCell(area, theme, tile.Pixels)
	if s.ground == engine.PortalGround {
		b.drawPortal(cell)
	}
	b.ghosts.each(cell, at, b.progress, func(_ int, pc piece) {
		if p.wholeTube(pc, 1, Point{}); pc.head < 1 {
			p.Circle(pc.point(pc.head), 0.48)
		}
	})
	p.Fill(Faded(theme.Text, ghostOpacity))
	if s.food.kind != engine.NoItem {
		f, _ := foodOn(b.foods, cell)
		p.oval(Point{0, 0.425}, 0.3*f.size, 0.07*f.size).Fill(theme.Shadow)
		b.drawFood(f, Point{}, f.size)
	}
	b.snakes.each(cell, at, b.progress, b.drawPiece)
	p.warpRings(s.snake.Segment, theme)
}

func (b *Board) pixelsOf(still stillCell) *image.RGBA {
	pixels, drawn := b.stills[still]
	if drawn {
		return pixels
	}
	pixels = image.NewRGBA(image.Rect(0, 0, b.geometry.Cell, b.geometry.Cell))
	b.stills[still] = pixels
	p, theme := &b.pen, b.style.Theme
	p.aimAtCell(pixels.Rect, theme, pixels)
	if still.dark {
		p.flood(pixels.Rect, Mix(theme.Night, theme.Floor[0], 0.1*float64(still.floor.tone)))
		return pixels
	}
	p.floor(still.floor, &b.style)
	p.dusk(still.darkSides, theme)
	p.blastArea(still.blast, theme)
	switch still.ground {
	case engine.WallGround:
		p.wall(still.joined, theme)
	case engine.ComingGround:
		p.hatch(theme)
	}
	p.wrapDashes(still.wraps, theme)
	p.item(still.item, &b.style)
	if body := still.body; body != (engine.Segment{}) {
		pc := piece{in: body.In, out: body.Out, head: frontCells, tail: -backCells, length: frontCells}
		p.body(pc, b.snakeStyles[body.Snake], theme)
		p.warpRings(body, theme)
	}
	return pixels
}

func (b *Board) drawFood(f food, at Point, size float64) {
	b.pen.Placed(at, 0, size, func() { b.pen.item(f.itemState, &b.style) })
}

func (b *Board) drawPiece(n int, pc piece) {
	pc.bulges = b.bulges[n]
	b.pen.body(pc, b.snakeStyles[n], b.style.Theme)
}

// drawPortal carries the bodies beside a portal on under its ring.
func (b *Board) drawPortal(cell engine.Cell) {
	size := b.geometry.Size
	for _, d := range engine.Directions() {
		beside := cell.Moved(d)
		if !size.Contains(beside) {
			continue
		}
		b.snakes.each(beside, size.Index(beside), b.progress, func(n int, pc piece) {
			switch {
			case pc.out == d.Opposite():
				pc.in, pc.head, pc.tail = pc.out, pc.head-1, pc.tail-1
			case pc.in == d:
				pc.out, pc.head, pc.tail = pc.in, pc.head+1, pc.tail+1
			default:
				return
			}
			across := stepOf(d).right()
			b.pen.clipped(across, stepOf(d).minus(across), func() { b.drawPiece(n, pc) })
		})
	}
	b.pen.portal(int(b.state(cell).pair), b.style.Theme)
}
