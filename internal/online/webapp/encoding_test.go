package webapp

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"
)

func encode(e encoding, content string) []byte {
	var packed bytes.Buffer
	var packer io.WriteCloser = gzip.NewWriter(&packed)
	if e == brotliEncoding {
		packer = brotli.NewWriter(&packed)
	}
	_, _ = io.WriteString(packer, content)
	_ = packer.Close()
	return packed.Bytes()
}

// wantGame fails the test unless the game arrives whole, in the given encoding.
func (b site) wantGame(accept string, want encoding, game string) {
	b.Helper()
	w := b.get("/snake.wasm", http.Header{"Accept-Encoding": {accept}})
	got, content := encoding(w.Header().Get("Content-Encoding")), w.Body
	if got != "" {
		content = new(bytes.Buffer)
		_ = got.decode(content, w.Body)
	}
	if got != want || content.String() != game || w.Header().Get(lengthHeader) != strconv.Itoa(len(game)) {
		b.Errorf("accepting %q gave %d bytes as %q with %v, want %d as %q", accept, content.Len(), got, w.Header(), len(game), want)
	}
}

func archivedSite(t *testing.T) site {
	return site{T: t}.serving(FromArchive(fstest.MapFS{
		"index.html.gz": {Data: encode(gzipEncoding, page)},
		"snake.wasm.gz": {Data: encode(gzipEncoding, game)},
		"snake.wasm.br": {Data: encode(brotliEncoding, game)},
	}))
}

func TestTheBestEncodingIsSent(t *testing.T) {
	onDisk := newSite(t)
	onDisk.write("snake.wasm.br", string(encode(brotliEncoding, game)))
	for _, b := range []site{onDisk, archivedSite(t)} {
		for accept, want := range map[string]encoding{
			"gzip, deflate, br, zstd": "br", "gzip, deflate": "gzip", "br;q=0.5, gzip": "gzip", "br;q=0": "", "zstd": "", "": "",
		} {
			b.wantGame(accept, want, game)
		}
	}
	onDisk.write("snake.wasm", game+"new")
	onDisk.wantGame("gzip, br", "gzip", game+"new")
}

func TestAnArchiveServesRoomsAndNothingElse(t *testing.T) {
	b := archivedSite(t)
	for target, want := range map[string]int{
		"/": 200, "/r/BCD234": 200, "/r/snake.wasm": 308, "/snake.wasm.gz": 404, "/fonts/none.otf": 404, "/r/%2e%2e%2findex.html": 404,
	} {
		if got := b.get(target, http.Header{"Accept-Encoding": {"br"}}).Code; got != want {
			t.Errorf("%s gave %d, want %d", target, got, want)
		}
	}
}
