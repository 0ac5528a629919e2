package twists

import (
	"image"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

func twistPicture(twist engine.Twist, style paint.Style, faded bool) fyne.CanvasObject {
	return kit.NewPicture(func(width, height int) image.Image {
		picture := paint.Sketch(width, height, func(pen *paint.Pen) { pen.TwistIcon(twist, style) })
		if faded {
			for i := range picture.Pix {
				picture.Pix[i] /= 4 // its colors are premultiplied, so this leaves a quarter of its opacity
			}
		}
		return picture
	})
}

func drawNone(pen *paint.Pen) {
	pen.Ring(paint.Point{}, 0.36, 0.1).Stroke(0.1, paint.Point{X: -0.24, Y: 0.24}, paint.Point{X: 0.24, Y: -0.24}).Fill(kit.Colors().Muted)
}

func drawDie(pen *paint.Pen) {
	pen.Placed(paint.Point{}, 0.25, 1, func() {
		pen.Box(paint.Point{}, 0.76, 0.76, 0.18).Fill(kit.Colors().Gold)
		for _, pip := range []paint.Point{{}, {X: -0.2, Y: -0.2}, {X: 0.2, Y: -0.2}, {X: -0.2, Y: 0.2}, {X: 0.2, Y: 0.2}} {
			pen.Circle(pip, 0.07)
		}
		pen.Fill(kit.Colors().Background)
	})
}
