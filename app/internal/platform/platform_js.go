package platform

import "syscall/js"

var hasFocus func() bool

// keepAwake keeps the screen from dimming, or lets it dim again, in the
// browsers that allow it. The page's driver.js does the work.
func keepAwake(awake bool) { js.Global().Call("keepAwake", awake) }
