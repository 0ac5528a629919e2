package card

import (
	"image/color"

	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/paint"
)

// Head returns the emblem of a snake.
func Head(snake paint.SnakeStyle) func(*paint.Pen) {
	return portrait(snake, (*paint.Pen).HeadIcon)
}

func crashedHead(snake paint.SnakeStyle) func(*paint.Pen) {
	return portrait(snake, (*paint.Pen).CrashedHeadIcon)
}

func portrait(snake paint.SnakeStyle, drawHead func(*paint.Pen, paint.SnakeStyle, *paint.Theme)) func(*paint.Pen) {
	return func(pen *paint.Pen) {
		drawMedallion(pen, snake.Colors.Head)
		pen.Placed(paint.Point{}, 0, 0.72, func() { drawHead(pen, snake, kit.Colors()) })
	}
}

// Trophy is the emblem of a record or a win.
func Trophy(pen *paint.Pen) {
	drawMedallion(pen, kit.Colors().Gold)
	pen.Placed(paint.Point{}, 0, 0.64, func() { icons.Trophy(pen) })
}

// Medal returns the emblem of a daily challenge's medal.
func Medal(medal daily.Medal) func(*paint.Pen) {
	return func(pen *paint.Pen) {
		drawMedallion(pen, kit.Colors().Gold)
		pen.Placed(paint.Point{}, 0, 0.74, func() { icons.Medal(medal)(pen) })
	}
}

func drawMedallion(pen *paint.Pen, rim color.NRGBA) {
	pen.Circle(paint.Point{}, 0.5).Fill(rim)
	pen.Circle(paint.Point{}, 0.46).Fill(kit.Colors().Background)
}
