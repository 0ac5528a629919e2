package lobby

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the light margin that a scanner needs, in modules.
const quietZone = 4

// qrCode draws text as the largest code that has a whole number of pixels to a
// module. It is black on white in every theme, as not all scanners read any
// other. The picture stays clear if there is no room.
func qrCode(text string, width, height int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	code, err := qr.Encode(text, qr.L, qr.Auto)
	if err != nil {
		return picture
	}
	modules := code.Bounds().Dx()
	pitch := min(width, height) / (modules + 2*quietZone)
	corner := image.Pt(width-modules*pitch, height-modules*pitch).Div(2)
	fill := func(area image.Rectangle, ink image.Image) {
		draw.Draw(picture, image.Rectangle{area.Min.Mul(pitch), area.Max.Mul(pitch)}.Add(corner), ink, image.Point{}, draw.Src)
	}
	fill(code.Bounds().Inset(-quietZone), image.White)
	for y := range modules {
		for x := range modules {
			if color.GrayModel.Convert(code.At(x, y)) == (color.Gray{}) {
				fill(image.Rect(x, y, x+1, y+1), image.Black)
			}
		}
	}
	return picture
}
