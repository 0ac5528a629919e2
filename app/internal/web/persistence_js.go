package web

import (
	"strings"
	"sync/atomic"
)

// persistent is set once the browser has promised to keep the site's data.
var persistent atomic.Bool

func vendor() string { return global.Get("navigator").Get("vendor").String() }

// askToKeepData skips Firefox, which has no vendor. It erases data only when
// the disk is full, and would put a question of its own over the game.
func askToKeepData() {
	storage := global.Get("navigator").Get("storage") // absent on plain HTTP
	if vendor() == "" || !storage.Truthy() || !storage.Get("persist").Truthy() {
		return
	}
	go func() {
		granted, err := await(storage.Call("persist"))
		persistent.Store(err == nil && granted.Truthy())
	}()
}

// ErasesData reports whether the browser erases the site's data after a week
// without a visit. Safari and every browser on an iPhone do, unless the page
// was started from the home screen.
func ErasesData() bool {
	return strings.HasPrefix(vendor(), "Apple") && !global.Get("navigator").Get("standalone").Truthy() && !persistent.Load()
}
