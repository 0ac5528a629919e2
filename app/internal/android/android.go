//go:build android

// Package android calls the few Java methods that Fyne does not offer. Each is
// safe on any thread. A call that fails does nothing, since the game can do
// without all of them.
package android

// #include "android.h"
import "C"

import (
	"time"

	"fyne.io/fyne/v2/driver"
)

func withActivity(call func(env, activity C.uintptr_t)) {
	_ = driver.RunNative(func(native any) error { // which clears any Java exception
		context := native.(*driver.AndroidContext)
		call(C.uintptr_t(context.Env), C.uintptr_t(context.Ctx))
		return nil
	})
}

// HasWindowFocus reports false while something like the notification shade lies over the game.
func HasWindowFocus() bool {
	focused := true
	withActivity(func(env, activity C.uintptr_t) { focused = C.snake_has_window_focus(env, activity) != 0 })
	return focused
}

// HasVibrator reports whether the device can vibrate.
func HasVibrator() (has bool) {
	withActivity(func(env, activity C.uintptr_t) { has = C.snake_has_vibrator(env, activity) != 0 })
	return has
}

// Vibrate plays a pattern of times, alternately on and off.
func Vibrate(pattern []time.Duration) {
	milliseconds := []C.jlong{0} // Android's patterns begin with a time off
	for _, length := range pattern {
		milliseconds = append(milliseconds, C.jlong(length.Milliseconds()))
	}
	withActivity(func(env, activity C.uintptr_t) {
		C.snake_vibrate(env, activity, &milliseconds[0], C.jsize(len(milliseconds)))
	})
}

// KeepScreenOn takes or releases a wake lock. Calls must not overlap.
func KeepScreenOn(on bool) {
	withActivity(func(env, activity C.uintptr_t) { C.snake_keep_screen_on(env, activity, javaBool(on)) })
}

// ReceiveMulticast takes or releases Wi-Fi's multicast lock. Calls must not overlap.
func ReceiveMulticast(on bool) {
	withActivity(func(env, activity C.uintptr_t) { C.snake_receive_multicast(env, activity, javaBool(on)) })
}

func javaBool(value bool) C.jboolean {
	if value {
		return 1
	}
	return 0
}
