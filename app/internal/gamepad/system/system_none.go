//go:build (ci || android || ios || mobile) && !js

package system

import "github.com/snake/snake/app/internal/gamepad"

// Pads returns nil: Fyne's driver for phones drops a pad's events.
func Pads() gamepad.Source { return nil }
