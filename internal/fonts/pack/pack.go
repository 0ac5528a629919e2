// Package pack makes the fonts that the game carries, from the Noto packages
// that are installed and from Fyne's emoji. It needs HarfBuzz's hb-subset.
package pack

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"
	"github.com/go-text/typesetting/font"
	"golang.org/x/image/font/sfnt"

	"github.com/snake/snake/internal/fonts"
)

// Write fills a folder with the fonts, their index and their licences.
func Write(ctx context.Context, folder string) error {
	installed, err := findInstalled()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	w := &writer{folder: folder, covered: map[rune]bool{}, notices: map[string]bool{}}
	if _, err := w.take(theme.DefaultTextFont().Content()); err != nil {
		return err
	}
	for _, c := range plan(installed) {
		if err := w.add(ctx, c); err != nil {
			return fmt.Errorf("%s: %w", c.File, err)
		}
	}
	notices := strings.Join(slices.Sorted(maps.Keys(w.notices)), "\n\n") + "\n"
	if err := w.write("LICENSES.txt", []byte(notices)); err != nil {
		return err
	}
	index, err := json.Marshal(w.index)
	if err != nil {
		return err
	}
	return w.write(fonts.IndexFile, index) // last, so that it marks a whole pack
}

type writer struct {
	folder  string
	index   []fonts.Entry
	covered map[rune]bool
	notices map[string]bool
}

// add writes a font, unless earlier ones have all of its characters.
func (w *writer) add(ctx context.Context, c cut) error {
	regular, err := c.make(ctx, c.regular)
	if err != nil {
		return err
	}
	before := len(w.covered)
	if c.Covers, err = w.take(regular); err != nil || len(w.covered) == before {
		return err
	}
	if c.BoldFile != "" {
		bold, err := c.make(ctx, c.bold)
		if err != nil {
			return err
		}
		if err := w.write(c.BoldFile, bold); err != nil {
			return err
		}
	}
	w.index = append(w.index, c.Entry)
	w.notices[noticeOf(regular)] = true
	return w.write(c.File, regular)
}

func (w *writer) write(name string, data []byte) error {
	return os.WriteFile(filepath.Join(w.folder, name), data, 0o644)
}

// take notes a font's characters as covered, and returns them.
func (w *writer) take(data []byte) (covers fonts.Ranges, err error) {
	face, err := font.ParseTTF(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var characters []rune
	for all := face.Cmap.Iter(); all.Next(); {
		if r, glyph := all.Char(); glyph != 0 {
			characters, w.covered[r] = append(characters, r), true
		}
	}
	slices.Sort(characters)
	for _, r := range slices.Compact(characters) {
		covers = covers.Append(r)
	}
	return covers, nil
}

// make returns the font that is cut from a file.
func (c cut) make(ctx context.Context, from string) ([]byte, error) {
	if from == "" {
		return theme.DefaultEmojiFont().Content(), nil
	}
	command := exec.CommandContext(ctx, "hb-subset", from, "--face-index="+strconv.Itoa(c.face), "--unicodes="+c.characters,
		"--output-file=/dev/stdout", "--name-IDs=*", "--no-hinting", "--drop-tables+=vhea,vmtx,VORG,BASE"+c.dropped)
	command.Stderr = os.Stderr
	return command.Output()
}

// noticeOf returns what a font says of its owners and its licence.
func noticeOf(data []byte) string {
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return ""
	}
	var lines []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDTrademark, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if line, err := parsed.Name(nil, id); err == nil {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}
