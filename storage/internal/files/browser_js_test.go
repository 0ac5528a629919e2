package files

import (
	"strings"
	"syscall/js"
	"testing"
)

// defineLocalStorage stands in for a browser, since these tests run in Node.
func defineLocalStorage(getter string) {
	js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, get: `+getter+`})`)
}

const workingStorage = `(store => () => store)(Object.create({
	getItem(key) { return Object.hasOwn(this, key) ? this[key] : null },
	setItem(key, value) { if (value.length > 1000) throw new Error("over quota"); this[key] = value },
	removeItem(key) { delete this[key] },
}))`

func TestInBrowser(t *testing.T) {
	defineLocalStorage(workingStorage)
	testFS(t, InBrowser("snake/"))
}

func TestAnExceptionBecomesAnError(t *testing.T) {
	for want, getter := range map[string]string{
		"over quota":       workingStorage,
		"forbidden":        `() => { throw new Error("forbidden") }`,
		"no local storage": `() => null`,
	} {
		defineLocalStorage(getter)
		if err := InBrowser("").Write("a", make([]byte, 1001)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
