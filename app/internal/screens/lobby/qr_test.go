package lobby

import (
	"image"
	"image/color"
	"testing"

	"github.com/boombuler/barcode/qr"
)

func TestTheQRCodeHasWholePixelsAndItsQuietZone(t *testing.T) {
	const link, pitch = "http://192.168.1.5:7777/r/BCD234", 3
	code, err := qr.Encode(link, qr.L, qr.Auto)
	if err != nil {
		t.Fatal(err)
	}
	side := (code.Bounds().Dx() + 2*quietZone) * pitch
	picture := qrCode(link, side+20, side+2)
	for y := range side {
		for x := range side {
			want := color.Color(color.White)
			if module := image.Pt(x/pitch-quietZone, y/pitch-quietZone); module.In(code.Bounds()) {
				want = code.At(module.X, module.Y)
			}
			if got := picture.At(x+10, y+1); got != color.RGBAModel.Convert(want) {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
			}
		}
	}
}
