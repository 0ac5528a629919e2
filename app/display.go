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
