//go:build ci || android || ios || mobile || js

package desktop

import "image"

// ScreenRoom returns zero, since the game does not size its own window here.
func ScreenRoom() image.Point { return image.Point{} }
