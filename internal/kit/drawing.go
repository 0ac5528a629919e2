package kit

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/paint"
)

// NewDrawing returns a picture that is drawn at the screen's own resolution,
// anew whenever it is refreshed or resized.
func NewDrawing(draw func(*paint.Pen)) *canvas.Raster {
	return NewPicture(func(width, height int) image.Image { return paint.Sketch(width, height, draw) })
}

// NewPicture is [NewDrawing] for pixels made some other way.
func NewPicture(generate func(width, height int) image.Image) *canvas.Raster {
	picture := canvas.NewRaster(func(width, height int) image.Image { return generate(max(width, 1), max(height, 1)) })
	picture.ScaleMode = canvas.ImageScalePixels // the default resamples on the CPU; phones and browsers lack Fastest
	return picture
}

// PixelScale returns how many of the screen's pixels make one canvas unit.
func PixelScale() float32 {
	windows := fyne.CurrentApp().Driver().AllWindows()
	if len(windows) == 0 {
		return 1
	}
	// Canvas.Scale leaves out the doubling of a Retina display.
	const span = 10000
	pixels, _ := windows[len(windows)-1].Canvas().PixelCoordinateForPosition(fyne.NewPos(span, 0))
	return max(float32(pixels)/span, 0.1)
}

// Icon draws a symbol within one unit. Shapes that it leaves unfilled take
// the color of the control's text.
type Icon func(*paint.Pen)

func (i Icon) draw(pen *paint.Pen, ink color.NRGBA) {
	i(pen)
	pen.Fill(ink)
}

// NewIconPicture returns an icon in the middle of a strip of some height, before zoom.
func NewIconPicture(icon Icon, height float32) fyne.CanvasObject {
	picture := NewDrawing(func(pen *paint.Pen) { icon.draw(pen, Plain.Color()) })
	return Tall(height, Arranged(func(box Box) { box.Centered(box.H*1.2, box.H).Place(picture) }, picture))
}

// Chevron returns an arrowhead that points one way.
func Chevron(d engine.Direction) Icon {
	x, y := d.Delta()
	dx, dy := float64(x), float64(y)
	return func(p *paint.Pen) {
		p.Stroke(0.15,
			paint.Point{X: -0.15*dx - 0.3*dy, Y: -0.15*dy - 0.3*dx},
			paint.Point{X: 0.15 * dx, Y: 0.15 * dy},
			paint.Point{X: -0.15*dx + 0.3*dy, Y: -0.15*dy + 0.3*dx})
	}
}

// PauseIcon is two bars.
func PauseIcon(p *paint.Pen) {
	p.Box(paint.Point{X: -0.2}, 0.22, 0.76, 0.06).Box(paint.Point{X: 0.2}, 0.22, 0.76, 0.06)
}

// PlayIcon is a triangle that points right.
func PlayIcon(p *paint.Pen) {
	// One outline, since the edges of overlapping shapes would add up and look rough.
	const reach, rounding, steps = 0.36, 0.07, 6
	var outline []paint.Point
	for corner := range 3 {
		y, x := math.Sincos(2 * math.Pi * float64(corner) / 3)
		for step := range steps + 1 {
			dy, dx := math.Sincos(2 * math.Pi * (float64(corner) + float64(step)/steps - 0.5) / 3)
			outline = append(outline, paint.Point{X: reach*x + rounding*dx - 0.04, Y: reach*y + rounding*dy})
		}
	}
	p.Polygon(outline...)
}

// CloseIcon is a diagonal cross.
func CloseIcon(p *paint.Pen) {
	p.Stroke(0.15, paint.Point{X: -0.28, Y: -0.28}, paint.Point{X: 0.28, Y: 0.28})
	p.Stroke(0.15, paint.Point{X: 0.28, Y: -0.28}, paint.Point{X: -0.28, Y: 0.28})
}

// MoreIcon is three dots.
func MoreIcon(p *paint.Pen) {
	p.Circle(paint.Point{X: -0.33}, 0.11).Circle(paint.Point{}, 0.11).Circle(paint.Point{X: 0.33}, 0.11)
}
