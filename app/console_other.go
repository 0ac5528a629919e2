//go:build !windows

package app

// attachConsole has nothing to do where every program inherits its terminal.
func attachConsole() {}
