//go:build linux

// Package rig runs the real game in a real window, for tests, benchmarks and
// screenshots. Each [Game] has its own X server, window manager and home
// folder, so several can run at once and none touches the user's data.
//
// Functions return errors; package rigtest turns them into test failures.
package rig
