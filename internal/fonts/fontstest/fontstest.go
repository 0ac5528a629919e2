// Package fontstest gives tests the real fonts.
package fontstest

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"github.com/snake/snake/internal/fonts"
	"github.com/snake/snake/internal/fonts/pack"
	"github.com/snake/snake/internal/testenv"
)

// Write puts the fonts into the folder of a browser build.
func Write(tb testing.TB, build string) {
	tb.Helper()
	err := pack.Write(tb.Context(), filepath.Join(build, fonts.Folder))
	if errors.Is(err, pack.ErrNotInstalled) {
		testenv.Missing(tb, "%v", err)
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// Build returns a built-in browser build that holds only the fonts.
func Build(tb testing.TB) fs.FS {
	tb.Helper()
	folder := tb.TempDir()
	Write(tb, folder)
	return gzipped{os.DirFS(folder)}
}

// gzipped offers each file as NAME.gz, without the cost of compressing it.
type gzipped struct{ fs.FS }

func (g gzipped) ReadFile(name string) ([]byte, error) {
	data, err := fs.ReadFile(g.FS, strings.TrimSuffix(name, ".gz"))
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	_, _ = writer.Write(data) // a buffer cannot fail
	_ = writer.Close()
	return packed.Bytes(), err
}

var parsed = map[string]*sfnt.Font{}

// Missing returns the characters for which their run's font has no glyph.
func Missing(tb testing.TB, runs []fonts.Run) (missing string) {
	tb.Helper()
	var buffer sfnt.Buffer
	for _, run := range runs {
		if run.Font == nil {
			missing += run.Text
			continue
		}
		if parsed[run.Font.Name()] == nil {
			font, err := sfnt.Parse(run.Font.Content())
			if err != nil {
				tb.Fatal(err)
			}
			parsed[run.Font.Name()] = font
		}
		for _, r := range run.Text {
			glyph, _ := parsed[run.Font.Name()].GlyphIndex(&buffer, r)
			if glyph == 0 && !unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
				missing += string(r)
			}
		}
	}
	return missing
}
