//go:build !ci && !android && !ios && !mobile && !js

package desktop

import (
	"image"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// ScreenRoom returns the size of the main screen without its panels, in the
// units of a window's frame, or zero if it is not known. It belongs to the UI thread.
func ScreenRoom() (room image.Point) {
	if monitor := glfw.GetPrimaryMonitor(); monitor != nil {
		_, _, room.X, room.Y = monitor.GetWorkarea()
	}
	return room
}
