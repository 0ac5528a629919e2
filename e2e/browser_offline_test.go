//go:build linux

package e2e

import (
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/snake/snake/e2e/internal/chromium"
	"github.com/snake/snake/e2e/internal/rig"
)

// nextVersion returns the files that differ in a build whose style sheet has one more rule.
func nextVersion(t *testing.T, site, rule string) fstest.MapFS {
	read := func(name string) string {
		content, err := os.ReadFile(filepath.Join(site, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	digest := func(content string) string {
		sum := sha256.Sum256([]byte(content))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	style := read("page.css")
	worker := strings.Replace(read("worker.js"), digest(style), digest(style+rule), 1)
	return fstest.MapFS{"page.css": {Data: []byte(style + rule)}, "worker.js": {Data: []byte(worker)}}
}

// The page is installed, updated in the middle of a game, and then loses its server.
func browserOffline(t *testing.T, tab *chromium.Tab, _ string) {
	const early, unused = "locales/languages.toml", "/LICENSES.txt"
	build := webBuild(t).Site()
	next := nextVersion(t, build, "body { --version: 2 }")
	var updated atomic.Bool
	var asked sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.URL.Path, true)
		w.Header().Set("Cache-Control", "no-cache") // so that only the worker can start the game without a server
		if updated.Load() && next[r.URL.Path[1:]] != nil {
			http.FileServerFS(next).ServeHTTP(w, r)
		} else {
			http.FileServer(http.Dir(build)).ServeHTTP(w, r)
		}
	}))
	defer server.Close()
	site := server.URL + "/"

	// Like the game's fonts and language, this is fetched before there is a worker.
	tab.Prepare(`if (location.hash == "#first") fetch("` + early + `").then((response) => response.text())`)
	tab.Play(site + endlessQuery + "#first")
	const isKept = `caches.match("` + early + `", {ignoreSearch: true})`
	chromium.Eval[bool](tab, `new Promise(async function look(done) { (await `+isKept+`) ? done(true) : setTimeout(look, 20, done) })`)
	if faults := tab.InstallFaults(); len(faults) > 0 {
		t.Errorf("the page cannot be installed: %v", faults)
	}
	tab.Press("ArrowUp")
	tab.Wait(rig.Msg("step"))

	updated.Store(true)
	chromium.Eval[bool](tab, `new Promise(async (done) => {
		navigator.serviceWorker.oncontrollerchange = () => done(true);
		(await navigator.serviceWorker.ready).update();
	})`)
	tab.Press("ArrowLeft")
	played := tab.Wait(heading("left")).Tick
	server.Close()

	tab.Play(site + "?log&resume")
	if tick := tab.Wait(rig.Msg("start")).Tick; tick < played {
		t.Errorf("the game went on from step %d, want %d or more", tick, played)
	}
	tab.Choose("Resume")
	tab.Press("ArrowDown")
	tab.Wait(heading("down"))
	if version := chromium.Eval[string](tab, `getComputedStyle(document.body).getPropertyValue("--version")`); version != "2" {
		t.Errorf("the page is of version %q, want 2", version)
	}
	if !chromium.Eval[bool](tab, `fetch("r/`+early+`").then((response) => response.ok, () => false)`) {
		t.Errorf("%s was not kept", early)
	}
	if _, fetched := asked.Load(unused); fetched {
		t.Errorf("%s was fetched before anything needed it", unused)
	}
}
