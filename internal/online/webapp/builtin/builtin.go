// Package builtin holds the browser game that a program carries. The web.zip
// here is empty: make and the packaging scripts build with a full one in its place.
package builtin

import (
	"archive/zip"
	_ "embed"
	"io/fs"
	"strings"
)

//go:embed web.zip
var archive string

// Files returns the compressed files of the browser game, or nil after a plain go build.
func Files() fs.FS {
	files, err := zip.NewReader(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil
	}
	return files
}
