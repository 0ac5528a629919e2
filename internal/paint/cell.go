package paint

import "github.com/snake/snake/engine"

const ghostOpacity = 0.24

// drawCell paints one cell from the floor up.
func (b *Board) drawCell(cell engine.Cell) {
	p, theme := &b.pen, b.style.Theme
	at := b.geometry.Size.Index(cell)
	l := &b.looks[at]
	p.aim(b.picture, b.geometry.CellBounds(cell))
	p.floor(cell, &b.style)
	switch l.ground {
	case engine.WallGround:
		p.wall(l.joined, theme)
	case engine.ComingGround:
		p.hatch(theme)
	case engine.PortalGround:
		p.portal(int(l.pair), theme)
	}
	b.ghosts.each(cell, at, b.progress, func(_ int, pc piece) {
		if p.wholeTube(pc, bodyRadius); pc.head < 1 {
			p.Circle(pc.at(pc.head), 0.48)
		}
	})
	p.Fill(Faded(theme.Text, ghostOpacity))
	b.drawSnack(l)
	b.snakes.each(cell, at, b.progress, b.drawPiece)
}

func (b *Board) drawSnack(l *look) {
	if l.snack == noSnack {
		return
	}
	zoom := 1.0
	switch {
	case l.fresh:
		zoom = 0.4 + 0.6*b.progress*(2-b.progress)
	case l.eaten:
		// It shrinks just enough for the head to hide all of it on arrival.
		zoom = 1 - 0.4*clamp(b.progress*3-2)
	}
	b.pen.Placed(Point{}, 0, zoom, func() {
		if l.snack == starSnack {
			b.pen.TimedStar(float64(l.starLeft)/255, b.style.Theme)
		} else {
			b.pen.Food(b.style.Food, b.style.Theme)
		}
	})
}

func (b *Board) drawPiece(n int, pc piece) {
	p, outfit, m := &b.pen, b.style.Snakes[n], &b.snakes.motions[n]
	p.body(pc, outfit, b.style.Theme)
	if pc.head >= 1 || b.lifted[n] {
		return
	}
	angle := angleOf(m.snake.Heading)
	if outfit.Head != SquareHead { // its corners would leave the cell
		angle = swing(m.from, m.snake.Heading, b.progress)
	}
	gaze := b.scene.Gaze[n]
	if gaze == engine.Straight {
		gaze = m.snake.Heading
	}
	f := face{gaze: angleOf(gaze) - angle, crashed: !m.snake.Alive()}
	p.Placed(pc.at(pc.head), angle, 1, func() { p.head(outfit, f, b.style.Theme) })
}
