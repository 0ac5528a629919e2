package journey

import (
	"math"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// drawWreath fills one unit with the player's snake, which winds through the
// six beaten rivals and round a trophy.
func drawWreath(pen *paint.Pen, progress ui.JourneyProgress, style paint.Style) {
	const radius, firstRival, rivalPitch = 0.37, 0.37, 0.135 // the last two in turns, clockwise from the right
	around := func(turns, distance float64) paint.Point {
		sin, cos := math.Sincos(2 * math.Pi * turns)
		return paint.Point{X: distance * cos, Y: distance * sin}
	}
	pen.SnakeAlong(func(t float64) paint.Point { return around(0.25+0.92*t, radius+0.012*math.Sin(t*44)) }, 0.11, style)
	for n, world := range journey.Worlds() {
		theme := style.In(ui.SceneryOf(world)).Theme
		pen.Placed(around(firstRival+rivalPitch*float64(n), radius), 0, 0.19, func() {
			pen.Circle(paint.Point{}, 0.5).Fill(theme.Border)
			pen.Circle(paint.Point{}, 0.44).Fill(theme.Floor[1])
			pen.Placed(paint.Point{}, 0, 0.74, func() { drawRival(pen, world, style, progress[world.Last].Stars > 0) })
		})
	}
	pen.Placed(paint.Point{Y: -0.06}, 0, 0.32, func() { icons.Trophy(pen) })
	pen.Placed(paint.Point{X: -0.1, Y: 0.17}, 0, 0.09, func() { icons.Star(pen) })
	pen.Letters(msg.Number(progress.Stars()).String(), paint.Point{X: 0.05, Y: 0.175}, 0.06).Fill(style.Theme.Gold)
}
