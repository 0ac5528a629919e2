// Package webapp serves a folder that holds the game's browser build.
package webapp

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	index = "index.html"
	// lengthHeader lets a loading bar measure against the bytes that a script is given.
	lengthHeader = "X-Uncompressed-Length"
	// downloadTime lets the whole game through a slow link.
	downloadTime = 15 * time.Minute
)

// App serves the files under one folder, which may change while it runs.
type App struct {
	dir string

	mu     sync.Mutex
	assets map[string]cached
}

// Open checks that dir holds a build.
func Open(dir string) (*App, error) {
	a := &App{dir: dir, assets: map[string]cached{}}
	file, _, err := a.open(index)
	if err != nil {
		return nil, fmt.Errorf("%s does not hold a browser build: %w", dir, err)
	}
	return a, file.Close()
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
	name := r.PathValue("file")
	switch file, _, err := a.open(name); {
	case err == nil:
		_ = file.Close()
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
	file, info, err := a.open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer func() { _ = file.Close() }()
	asset, err := a.asset(name, file, info)
	if err != nil {
		http.Error(w, "The file cannot be read.", http.StatusInternalServerError)
		return
	}
	header := w.Header()
	var content io.ReadSeeker = io.NewSectionReader(file, 0, info.Size())
	tag := asset.tag
	if asset.gzipped != nil && acceptsGzip(r.Header.Get("Accept-Encoding")) {
		content, tag = bytes.NewReader(asset.gzipped), tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Content-Type", contentType(name))
	header.Set("ETag", strconv.Quote(tag))
	header.Set("Vary", "Accept-Encoding")
	// The names are the same in every release, so a cached copy must be confirmed.
	header.Set("Cache-Control", "public, no-cache")
	header.Set(lengthHeader, strconv.FormatInt(info.Size(), 10))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(downloadTime))
	http.ServeContent(w, r, name, time.Time{}, content)
}

// open gives only regular files that lie inside the folder and are not hidden.
func (a *App) open(name string) (*os.File, fs.FileInfo, error) {
	if strings.Contains("/"+name, "/.") {
		return nil, nil, fs.ErrNotExist
	}
	file, err := os.OpenInRoot(a.dir, name)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		_ = file.Close()
		return nil, nil, fmt.Errorf("%s is not a file", name)
	}
	return file, info, nil
}
