package webapp

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const page = `<script src="js/main.js"></script>`

var game = strings.Repeat("\x00asm", 1000)

type site struct {
	*testing.T
	dir string
	mux *http.ServeMux
}

func newSite(t *testing.T) site {
	t.Helper()
	b := site{T: t, dir: filepath.Join(t.TempDir(), "web")}
	for name, content := range map[string]string{index: page, "snake.wasm": game, "js/main.js": "go()", ".env": "x", "../outside": "x"} {
		b.write(name, content)
	}
	app, err := Open(b.dir)
	if err != nil {
		t.Fatal(err)
	}
	return b.serving(app)
}

func (b site) serving(app *App) site {
	b.mux = http.NewServeMux()
	b.mux.HandleFunc("GET /{file...}", app.ServeFile)
	b.mux.HandleFunc("GET /r/{file...}", app.ServeRoom)
	return b
}

func (b site) write(name, content string) {
	path := filepath.Join(b.dir, name)
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		b.Fatal(err)
	}
}

func (b site) get(target string, header http.Header) *httptest.ResponseRecorder {
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, target, nil)
	r.Header = header
	b.mux.ServeHTTP(w, r)
	return w
}

// unpack returns the game as a browser gets it, and the comment in its gzip header.
func (b site) unpack() (content, comment string) {
	unpacker, err := gzip.NewReader(b.get("/snake.wasm", http.Header{"Accept-Encoding": {"br, gzip"}}).Body)
	if err != nil {
		b.Fatal(err)
	}
	data, _ := io.ReadAll(unpacker)
	return string(data), unpacker.Comment
}

func TestHeaders(t *testing.T) {
	b, tags := newSite(t), map[string]bool{}
	for accept, encoding := range map[string]string{"": "", "gzip;q=0": "", "br, GZIP; q=0.5": "gzip"} {
		w := b.get("/snake.wasm", http.Header{"Accept-Encoding": {accept}})
		for name, want := range map[string]string{
			"Content-Encoding": encoding, "Content-Type": "application/wasm", lengthHeader: strconv.Itoa(len(game)), "Vary": "Accept-Encoding",
		} {
			if got := w.Header().Get(name); got != want {
				t.Errorf("accepting %q, %s is %q", accept, name, got)
			}
		}
		tag := w.Header().Get("ETag")
		tags[tag] = true
		if again := b.get("/snake.wasm", http.Header{"Accept-Encoding": {accept}, "If-None-Match": {tag}}); again.Code != http.StatusNotModified {
			t.Errorf("accepting %q, a cached copy got %d", accept, again.Code)
		}
	}
	if len(tags) != 2 {
		t.Errorf("two encodings have the tags %v", tags)
	}
}

func TestAPrecompressedFileIsUsedUntilItIsStale(t *testing.T) {
	b := newSite(t)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Comment = "ready-made"
	_, _ = io.WriteString(packer, game)
	_ = packer.Close()
	b.write("snake.wasm.gz", packed.String())
	if content, comment := b.unpack(); content != game || comment != packer.Comment {
		t.Errorf("got %d bytes from the copy %q", len(content), comment)
	}
	b.write("snake.wasm", game+"new")
	if content, _ := b.unpack(); content != game+"new" {
		t.Error("the old build was served")
	}
}

func TestARoomsLinkOpensTheBuild(t *testing.T) {
	b := newSite(t)
	for _, target := range []string{"/", "/r/BCDFGH"} {
		if w := b.get(target, nil); w.Body.String() != page || w.Header().Get("Content-Type") != "text/html; charset=utf-8" {
			t.Errorf("%s gave %d %s", target, w.Code, w.Body)
		}
	}
	for target, want := range map[string]string{"/r/snake.wasm": "../snake.wasm", "/r/js/main.js?v=1": "../../js/main.js?v=1"} {
		if got := b.get(target, nil).Header().Get("Location"); got != want {
			t.Errorf("%s leads to %q, want %s", target, got, want)
		}
	}
}

func TestOnlyTheBuildIsServed(t *testing.T) {
	b := newSite(t)
	if err := os.Symlink("../outside", filepath.Join(b.dir, "link")); err != nil {
		t.Skip(err)
	}
	for _, target := range []string{"/.env", "/js", "/js/", "/link", "/%2e%2e/outside", "/r/%2e%2e%2foutside", "/r/gone.js"} {
		if w := b.get(target, nil); w.Code != http.StatusNotFound {
			t.Errorf("%s gave %d %s", target, w.Code, w.Body)
		}
	}
}

func FuzzWeightIn(f *testing.F) {
	f.Add("br;q=1, gzip;q=0.1, *")
	f.Fuzz(func(t *testing.T, header string) {
		if gzipEncoding.weightIn(header) > 0 && !strings.Contains(strings.ToLower(header), "gzip") || gzipEncoding.weightIn("gzip;q=0,"+header) > 0 {
			t.Errorf("%q is taken to accept gzip", header)
		}
	})
}
