//go:build linux

package rig

// Display returns the name of the game's X display, such as ":3".
func (g *Game) Display() string { return g.display.name }
