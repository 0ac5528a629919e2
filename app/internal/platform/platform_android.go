package platform

import "github.com/snake/snake/app/internal/android"

var hasFocus = android.HasWindowFocus

// KeepAwake keeps the screen from dimming, or lets it dim again. Fyne's own
// way changes the window's flags off Android's main thread, which Android forbids.
func KeepAwake(awake bool) { android.KeepScreenOn(awake) }
