// Package webapp serves the game's browser build, from a folder or from the
// copy that a program carries.
package webapp

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	index = "index.html"
	// lengthHeader lets a loading bar measure against the bytes that a script is given.
	lengthHeader = "X-Uncompressed-Length"
	// downloadTime lets the whole game through a slow link.
	downloadTime = 15 * time.Minute
)

// App serves one build. It is safe for concurrent use.
type App struct{ build build }

type build interface {
	has(name string) bool
	asset(name string) (asset, error)
}

// asset is what is worked out once for each version of a file.
type asset struct {
	digest  [sha256.Size]byte
	size    int
	open    func() (io.ReadSeekCloser, error)
	encoded map[encoding][]byte
}

// Open serves the build in dir, which may change while it runs.
func Open(dir string) (*App, error) {
	f := &folder{dir: dir, assets: map[string]cached{}}
	if _, err := f.stat(index); err != nil {
		return nil, fmt.Errorf("%s does not hold a browser build: %w", dir, err)
	}
	return &App{f}, nil
}

// FromArchive serves the files of package builtin. It returns nil if files is nil.
func FromArchive(files fs.FS) *App {
	if files == nil {
		return nil
	}
	return &App{&archive{files: files, assets: map[string]asset{}}}
}

// ServeFile serves the file that the wildcard {file...} names.
func (a *App) ServeFile(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("file")
	if name == "" {
		name = index
	}
	a.serve(w, r, name)
}

// ServeRoom serves index.html at a room's link, /r/{file...}. The page then
// asks for its files under /r/ too, and is sent to the copies that the browser
// has already cached.
func (a *App) ServeRoom(w http.ResponseWriter, r *http.Request) {
	switch name := r.PathValue("file"); {
	case a.build.has(name):
		// Relative, unlike http.Redirect, to work under a proxy's path prefix.
		target := url.URL{Path: strings.Repeat("../", 1+strings.Count(name, "/")) + name, RawQuery: r.URL.RawQuery}
		w.Header().Set("Location", target.String())
		w.WriteHeader(http.StatusPermanentRedirect)
	case strings.ContainsAny(name, "./"):
		http.NotFound(w, r)
	default:
		a.serve(w, r, index)
	}
}

func (a *App) serve(w http.ResponseWriter, r *http.Request, name string) {
	if !a.build.has(name) {
		http.NotFound(w, r)
	} else if err := a.send(w, r, name); err != nil {
		http.Error(w, "The file cannot be read.", http.StatusInternalServerError)
	}
}

func (a *App) send(w http.ResponseWriter, r *http.Request, name string) error {
	asset, err := a.build.asset(name)
	if err != nil {
		return err
	}
	header, tag := w.Header(), fmt.Sprintf("%x", asset.digest[:12])
	var content io.ReadSeekCloser
	if e := asset.bestEncoding(r.Header.Get("Accept-Encoding")); e != "" {
		content, tag = memoryFile{bytes.NewReader(asset.encoded[e])}, tag+"-"+string(e)
		header.Set("Content-Encoding", string(e))
	} else if content, err = asset.open(); err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	header.Set("Content-Type", contentType(name))
	header.Set("ETag", strconv.Quote(tag))
	header.Set("Vary", "Accept-Encoding")
	// The names are the same in every release, so a cached copy must be confirmed.
	header.Set("Cache-Control", "public, no-cache")
	header.Set(lengthHeader, strconv.Itoa(asset.size))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
	http.ServeContent(w, r, name, time.Time{}, content)
	return nil
}
