package files

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"

	"github.com/snake/snake/internal/msg"
)

// Local storage is synchronous, so unlike IndexedDB it loses no write to a closing tab.
type browser struct{ prefix string }

// InBrowser returns the items of local storage whose keys begin with prefix.
// Each byte of a file is one character of its item.
func InBrowser(prefix string) FS { return browser{prefix} }

// Guard runs f, and turns a JavaScript exception into an error. Local storage
// throws one when it is full or forbidden.
func Guard(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = explain(thrown)
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

// explain words an exception for the player.
func explain(thrown js.Error) error {
	cause := errors.New(thrown.Get("message").String())
	if thrown.Get("name").String() == "QuotaExceededError" {
		return msg.Wrap(msg.StorageBrowserFull(), cause)
	}
	return msg.Wrap(msg.StorageBrowserRefuses(), cause)
}

// localStorage avoids js.Value.Get, from which an exception cannot be recovered.
func localStorage() js.Value {
	store := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	if !store.Truthy() {
		panic(js.Error{Value: js.Global().Get("Error").New("this browser has no local storage")})
	}
	return store
}

func (b browser) Path(name string) string { return b.prefix + name }

func (b browser) Read(name string) (data []byte, err error) {
	item := js.Null()
	if err := Guard(func() { item = localStorage().Call("getItem", b.Path(name)) }); err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	for _, character := range item.String() {
		data = append(data, byte(character))
	}
	return data, nil
}

func (b browser) Write(name string, data []byte) error {
	var item strings.Builder
	for _, value := range data {
		item.WriteRune(rune(value))
	}
	return Guard(func() { localStorage().Call("setItem", b.Path(name), item.String()) })
}

func (b browser) Move(from, to string) error {
	return Guard(func() {
		store := localStorage()
		if item := store.Call("getItem", b.Path(from)); !item.IsNull() {
			store.Call("setItem", b.Path(to), item)
			store.Call("removeItem", b.Path(from))
		}
	})
}

func (b browser) Remove(name string) error {
	return Guard(func() { localStorage().Call("removeItem", b.Path(name)) })
}

func (b browser) List(folder string) (listed []Info, err error) {
	err = Guard(func() {
		store, object := localStorage(), js.Global().Get("Object")
		keys := object.Call("keys", store)
		for n := range keys.Length() {
			name, ours := strings.CutPrefix(keys.Index(n).String(), b.prefix)
			if ours && strings.HasPrefix(name, folder+"/") {
				listed = append(listed, Info{name, object.Invoke(store.Call("getItem", keys.Index(n))).Length()})
			}
		}
	})
	return listed, err
}

func (b browser) HoldsAtLeast(folder string, count int) bool {
	_ = Guard(func() { // a fault shows when the folder is listed
		keys := js.Global().Get("Object").Call("keys", localStorage())
		for n := 0; n < keys.Length() && count > 0; n++ {
			if strings.HasPrefix(keys.Index(n).String(), b.Path(folder+"/")) {
				count--
			}
		}
	})
	return count == 0
}
