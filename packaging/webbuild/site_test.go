package main

import (
	"archive/zip"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/online/webapp"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// servedFile builds a site around a stand-in for the game, and returns a file as a program would serve it.
func servedFile(t *testing.T, s site, game, name string) string {
	t.Helper()
	archive := filepath.Join(t.TempDir(), "web.zip")
	must(t, s.write(wasmName, []byte(game)))
	must(t, s.writePage(os.DirFS("../web")))
	must(t, s.compress(1))
	must(t, s.pack(archive))
	files, err := zip.OpenReader(archive)
	must(t, err)
	defer func() { _ = files.Close() }()
	w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/", nil)
	r.SetPathValue("file", name)
	webapp.FromArchive(files).ServeFile(w, r)
	return w.Body.String()
}

func TestARebuildServesTheNewGame(t *testing.T) {
	s := site(t.TempDir())
	must(t, os.CopyFS(string(s), fstest.MapFS{"fonts/a.otf": {Data: []byte("a font")}}))
	first := servedFile(t, s, "one", workerName)
	if !regexp.MustCompile(`"fonts/a.otf":{[^}]*"onDemand":true}.*"snake.wasm":{[^}]*"onDemand":false}`).MatchString(first) {
		t.Errorf("the worker is\n%s", first)
	}
	if servedFile(t, s, "one", workerName) != first || servedFile(t, s, "two", workerName) == first {
		t.Error("the worker must change with the game, and only then")
	}
	if got := servedFile(t, s, "three", wasmName); got != "three" {
		t.Errorf("the game is %q", got)
	}
}

func TestThePageHasEveryWordThatTheLoaderUses(t *testing.T) {
	loader, err := os.ReadFile("../web/loader.js")
	must(t, err)
	words, used := loaderWords(msg.English), map[string]bool{}
	for _, match := range regexp.MustCompile(`\bwords\.(\w+)`).FindAllSubmatch(loader, -1) {
		if used[string(match[1])] = true; words[string(match[1])] == "" {
			t.Errorf("there is no %s", match[0])
		}
	}
	if len(used) != len(words) {
		t.Errorf("the loader uses only %v", used)
	}
}

func TestThisGoTakesEveryCut(t *testing.T) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	must(t, err)
	overlay, err := writeOverlay(t.TempDir(), filepath.Join(strings.TrimSpace(string(goroot)), "src"), cuts)
	must(t, err)
	listed, err := os.ReadFile(overlay)
	must(t, err)
	for _, c := range cuts {
		if !strings.Contains(string(listed), filepath.Base(c.file)) {
			t.Errorf("%s no longer has %s", c.file, c.call)
		}
	}
}

func TestCompressedCopiesFollowTheirFiles(t *testing.T) {
	const font = "fonts/a.otf"
	s := site(t.TempDir())
	for range 2 { // the second time, only the copy is new
		must(t, os.RemoveAll(s.path("fonts")))
		must(t, os.CopyFS(string(s), fstest.MapFS{font: {Data: []byte("a font")}}))
		if got := servedFile(t, s, "the game", font); got != "a font" {
			t.Errorf("the font is %q", got)
		}
	}
	must(t, os.Remove(s.path(font)))
	must(t, s.compress(1))
	if left, _ := os.ReadDir(s.path("fonts")); len(left) > 0 {
		t.Errorf("%v outlives its font", left)
	}
}
