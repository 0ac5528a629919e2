//go:build !android && !js

package platform

import "fyne.io/fyne/v2"

var hasFocus func() bool

// keepAwake keeps a phone's screen from dimming, or lets it dim again. A
// desktop waits for many minutes, and is left to its own settings.
func keepAwake(awake bool) {
	if fyne.CurrentDevice().IsMobile() {
		fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake)
	}
}
