package app

import (
	"os"
	"runtime"
)

// prepareLinuxDesktop spares the player errors that Fyne would print as it
// starts, though the game runs all the same. So its own errors do not matter.
func prepareLinuxDesktop() {
	if runtime.GOOS != "linux" {
		return
	}
	// Left to choose, GLFW tries Wayland first, even where there is none.
	if os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv("FYNE_PLATFORM") == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
	// Fyne makes a folder in here, but not this one, which a new account lacks.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.Mkdir(cache, 0o700)
	}
}
