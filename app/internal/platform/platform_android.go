package platform

import "github.com/snake/snake/app/internal/android"

var hasFocus = android.HasWindowFocus

// keepAwake keeps the screen from dimming, or lets it dim again. Fyne's own
// way changes the window's flags off Android's main thread, which Android forbids.
func keepAwake(awake bool) { android.KeepScreenOn(awake) }
