//go:build linux

package rig

import "errors"

// GuestEnv returns the environment for another program, such as a browser, to
// run on the game's machine.
func (g *Game) GuestEnv() []string { return g.env() }

// LaunchOther starts a Binary that takes none of the game's flags, and does not
// wait for it. It needs a Network, since nothing else holds it to loopback.
func (g *Game) LaunchOther(args ...string) error {
	if g.options.Network == nil {
		return errors.New("launch: another program needs a private network")
	}
	return g.start(args)
}
