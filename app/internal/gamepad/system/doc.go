// Package system reads the real gamepads of each platform. It is apart from
// package gamepad so that tests without a display link no GLFW.
package system
