package web

import (
	"bytes"
	"io"
	"strings"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
)

const (
	// downloadLife is how long a browser may take to ask where a file should go.
	downloadLife = 10 * time.Minute
	// largestFile is more than any format allows, so a file that is cut off
	// here is refused by its reader without having filled the memory.
	largestFile = 65 << 20
)

func (*tab) Download(name string, data []byte) {
	array := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	blob := global.Get("Blob").New([]any{array}, map[string]any{"type": "application/octet-stream"})
	address := global.Get("URL").Call("createObjectURL", blob)
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(downloadLife, func() { global.Get("URL").Call("revokeObjectURL", address) })
}

func (t *tab) Pick(extensions []string) {
	picker := element("picker")
	picker.Set("value", "") // or the same file could not be picked twice
	// Phones filter by media type, and these files have none.
	if !fyne.CurrentDevice().IsMobile() {
		picker.Set("accept", strings.Join(extensions, ","))
	}
	picker.Call("click")
}

func (t *tab) listenToFiles() {
	listen(element("picker"), "change", func(event js.Value) { t.open(event.Get("target").Get("files")) })
	listen(global, "dragover", func(event js.Value) { event.Call("preventDefault") })
	listen(global, "drop", func(event js.Value) {
		event.Call("preventDefault") // the browser would leave the game for the file
		t.open(event.Get("dataTransfer").Get("files"))
	})
}

func (t *tab) open(files js.Value) {
	for i := range files.Length() {
		file := files.Index(i)
		go func() {
			content := read(file)
			fyne.Do(func() { t.game.Open(file.Get("name").String(), content) })
		}()
	}
}

func read(file js.Value) io.Reader {
	buffer, err := await(file.Call("slice", 0, largestFile).Call("arrayBuffer"))
	if err != nil {
		return unreadable{err}
	}
	array := global.Get("Uint8Array").New(buffer)
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return bytes.NewReader(data)
}

// unreadable lets whoever reads a file report why it could not be loaded.
type unreadable struct{ cause error }

func (u unreadable) Read([]byte) (int, error) { return 0, u.cause }
