//go:build linux

package rig

// GuestEnv returns the environment for another program, such as a browser, to
// run on the game's machine.
func (g *Game) GuestEnv() []string { return g.env() }
