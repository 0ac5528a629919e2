package web

import (
	"fmt"
	"syscall/js"
)

// Fetch returns a file that lies beside the page. It blocks, for half a minute at most.
func Fetch(name string) ([]byte, error) {
	const timeoutMillis = 30_000
	options := map[string]any{"signal": global.Get("AbortSignal").Call("timeout", timeoutMillis)}
	response, err := await(global.Call("fetch", name, options))
	if err != nil {
		return nil, err
	}
	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("%s: status %d", name, response.Get("status").Int())
	}
	buffer, err := await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, global.Get("Uint8Array").New(buffer))
	return data, nil
}

// SetLanguage tells the page the game's language, which its loader uses next time.
func SetLanguage(code string) {
	document.Get("documentElement").Set("lang", code)
	defer func() { _ = recover() }() // a browser may refuse storage, and the loader then follows the system
	global.Get("localStorage").Call("setItem", "snake.language", code)
}
