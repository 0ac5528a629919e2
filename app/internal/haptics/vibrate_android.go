package haptics

import "github.com/snake/snake/app/internal/android"

func canVibrate() bool { return android.HasVibrator() }

// vibrate does not wait for the system's service, which could cost a frame.
func vibrate(p pulse) { go android.Vibrate(patterns[p]) }
