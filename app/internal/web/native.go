//go:build !js

package web

import "fyne.io/fyne/v2"

// Adopt returns the window as it is. In a browser it returns a [Tab].
func Adopt(window fyne.Window, _ Game) fyne.Window { return window }

// Arguments returns the command line as it is. In a browser it is made from
// the page's address.
func Arguments(commandLine []string) []string { return commandLine }

// Server returns "". In a browser it is the snake-server that the page came from.
func Server() string { return "" }

// DefaultServer returns "". In a browser it is the server for online play.
func DefaultServer() string { return "" }

// ErasesData returns false. It is true in a browser that erases a site's data
// after a week without a visit.
func ErasesData() bool { return false }

// Upright reports whether the device is held upright.
func Upright() bool { return fyne.IsVertical(fyne.CurrentDevice().Orientation()) }
