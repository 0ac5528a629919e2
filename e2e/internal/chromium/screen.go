//go:build linux

package chromium

import (
	"bytes"
	"image"
	"image/png"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/snake/snake/e2e/internal/rig"
)

// Phone is a touch screen, measured in CSS pixels.
type Phone struct {
	Size    image.Point
	Density float64
	// Notch is the height that the top of the screen cannot show.
	Notch int64
}

// Imitate makes the tab a phone's. Calling it again turns or changes the phone.
func (t *Tab) Imitate(phone Phone) {
	t.tb.Helper()
	t.density = phone.Density
	call(t, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	call(t, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{Insets: &emulation.SafeAreaInsets{Top: &phone.Notch}})
	call(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(phone.Size.X), Height: int64(phone.Size.Y), DeviceScaleFactor: phone.Density, Mobile: true,
	})
}

// Screenshot returns the page as a PNG file, in the screen's own pixels.
func (t *Tab) Screenshot() []byte {
	t.tb.Helper()
	return run(t, chromedp.CaptureScreenshot())
}

// WaitPicture returns the first screenshot that matches.
func (t *Tab) WaitPicture(match func(image.Image) bool) image.Image {
	t.tb.Helper()
	for deadline := time.Now().Add(rig.DefaultTimeout); time.Now().Before(deadline); {
		picture, err := png.Decode(bytes.NewReader(t.Screenshot()))
		if t.must(err); match(picture) {
			return picture
		}
	}
	t.tb.Fatalf("waiting for a picture: gave up after %v\n%s", rig.DefaultTimeout, t.console.tail())
	return nil
}
