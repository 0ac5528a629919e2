package seats

import (
	"syscall/js"

	"github.com/snake/snake/storage/internal/files"
)

// A hosted game is on plain HTTP, where browsers offer no locks. Instead, a
// mark in local storage lasts until the page goes, and session storage tells
// which mark was this tab's.
const (
	markPrefix = "snake-held:"
	ownKey     = "snake-seat"
)

// item calls a method of one of the browser's stores. It returns null if that throws.
func item(store, method string, arguments ...any) js.Value {
	result := js.Null()
	_ = files.Guard(func() {
		if s := js.Global().Get("Reflect").Call("get", js.Global(), store); s.Truthy() {
			result = s.Call(method, arguments...)
		}
	})
	return result
}

// hold marks a seat as this tab's. It returns nil if another tab has it.
func hold(path string) (release func()) {
	// A page that crashed or was discarded left its mark. A duplicated tab has
	// the original's session storage too, but was not reloaded.
	if item("localStorage", "getItem", markPrefix+path).Truthy() && (!wasOwn(path) || !reloaded()) {
		return nil
	}
	mark := js.FuncOf(func(js.Value, []js.Value) any { return item("localStorage", "setItem", markPrefix+path, "1") })
	unmark := js.FuncOf(func(js.Value, []js.Value) any { return item("localStorage", "removeItem", markPrefix+path) })
	item("sessionStorage", "setItem", ownKey, path)
	mark.Invoke()
	js.Global().Call("addEventListener", "pageshow", mark)
	js.Global().Call("addEventListener", "pagehide", unmark)
	return func() {
		js.Global().Call("removeEventListener", "pageshow", mark)
		js.Global().Call("removeEventListener", "pagehide", unmark)
		unmark.Invoke()
		mark.Release()
		unmark.Release()
	}
}

// wasOwn reports whether this tab held a seat before it was last loaded.
func wasOwn(path string) bool {
	return item("sessionStorage", "getItem", ownKey).Equal(js.ValueOf(path))
}

func reloaded() bool {
	navigation := js.Global().Get("performance").Call("getEntriesByType", "navigation").Index(0)
	return js.Global().Get("document").Get("wasDiscarded").Truthy() || navigation.Truthy() && navigation.Get("type").String() == "reload"
}
