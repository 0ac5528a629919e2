package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const fileMode = 0o644

// site is the folder of a build.
type site string

// file is one that the site serves.
type file struct {
	// name has forward slashes.
	name    string
	content []byte
}

// onDemand reports whether the file is fetched only once something needs it.
// Those are the fonts, the translations and the licences.
func (f file) onDemand() bool { return strings.Contains(f.name, "/") || path.Ext(f.name) == ".txt" }

// integrity returns the file's digest as browsers write it.
func (f file) integrity() string {
	digest := sha256.Sum256(f.content)
	return "sha256-" + base64.StdEncoding.EncodeToString(digest[:])
}

func (s site) path(name string) string { return filepath.Join(string(s), name) }

func (s site) write(name string, content []byte) error {
	return os.WriteFile(s.path(name), content, fileMode)
}

// files leaves out compressed copies and hidden files.
func (s site) files() (files []file, err error) {
	folder := os.DirFS(string(s))
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if ending := path.Ext(name); err != nil || entry.IsDir() || strings.Contains("/"+name, "/.") || ending == gzipSuffix || ending == brotliSuffix {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		files = append(files, file{name, content})
		return err
	})
	return files, err
}

// describeSize tells how much a first visit downloads, in each encoding that the site has.
func (s site) describeSize() string {
	files, _ := s.files() // which have just been read
	total := func(suffix string) (megabytes float64) {
		for _, f := range files {
			if info, err := os.Stat(s.path(f.name + suffix)); err == nil && !f.onDemand() {
				megabytes += float64(info.Size()) / 1e6
			}
		}
		return megabytes
	}
	sizes := fmt.Sprintf("%.2f MB with gzip", total(gzipSuffix))
	if brotli := total(brotliSuffix); brotli > 0 {
		sizes += fmt.Sprintf(", or %.2f MB with Brotli", brotli)
	}
	return sizes
}
