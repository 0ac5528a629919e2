package join

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/paint"
)

// newRadar returns a picture of the player's snake, calling out to either side.
func newRadar(style paint.Style) fyne.CanvasObject {
	picture := kit.NewDrawing(func(p *paint.Pen) {
		const waves, spread = 3, 0.42 * math.Pi
		for n := range waves {
			radius := 0.26 + 0.1*float64(n)
			p.Arc(paint.Point{}, radius, 0.035, -spread/2, spread).Arc(paint.Point{}, radius, 0.035, math.Pi-spread/2, spread).
				Fill(paint.Faded(kit.Colors().Accent, 1-0.3*float64(n)))
		}
		p.Placed(paint.Point{}, 0, 0.4, func() { icons.Head(style.Snakes[0])(p) })
	})
	return kit.Arranged(func(box kit.Box) {
		side := min(box.W, box.H)
		box.Centered(side, side).Place(picture)
	}, picture)
}
