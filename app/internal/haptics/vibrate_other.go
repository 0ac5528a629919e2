//go:build !android && !ios && !js

package haptics

func canVibrate() bool { return false }

func vibrate(pulse) {}
