package platform

import "syscall/js"

var hasFocus func() bool

// KeepAwake keeps the screen from dimming, or lets it dim again, in the
// browsers that allow it. The page's driver.js does the work.
func KeepAwake(awake bool) { js.Global().Call("keepAwake", awake) }
