package app

import (
	"errors"
	"os"
	"runtime"
)

// checkDisplay says what is wrong in plain words, before the graphics library panics.
func checkDisplay() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open a window on: DISPLAY is not set")
	}
	return nil
}

// skipAbsentWayland keeps GLFW from trying Wayland first on an X11 desktop,
// for which Wayland's library may print an error.
func skipAbsentWayland() {
	const choice = "FYNE_PLATFORM"
	if runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" && os.Getenv(choice) == "" {
		_ = os.Setenv(choice, "x11") // the name and value are valid
	}
}
