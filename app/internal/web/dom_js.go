package web

import (
	"strconv"
	"strings"
	"syscall/js"
)

var (
	global   = js.Global()
	document = global.Get("document")
)

// listen handles an event for as long as the page lives. It captures, and so
// comes before the driver's listeners. A handler must not block.
func listen(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// await blocks until a promise has settled.
func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	settle := func(keep func(js.Value)) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			keep(args[0])
			close(settled)
			return nil
		})
	}
	fulfil := settle(func(value js.Value) { result = value })
	defer fulfil.Release()
	reject := settle(func(value js.Value) { err = js.Error{Value: value} })
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return result, err
}

func element(id string) js.Value { return document.Call("getElementById", id) }

// cssLength reads a computed length such as "47px".
func cssLength(style js.Value, property string) float32 {
	length, _ := strconv.ParseFloat(strings.TrimSuffix(style.Get(property).String(), "px"), 32) // 0 if it has none
	return float32(length)
}
