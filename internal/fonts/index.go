// Package fonts finds a font for each part of a line of text, and loads it
// when it is first needed. Package pack makes the fonts.
package fonts

import (
	"slices"

	"github.com/snake/snake/internal/msg"
)

const (
	// Folder holds the fonts, in the browser build.
	Folder = "fonts"
	// IndexFile lists them, as JSON, in the order in which they are tried.
	IndexFile = "index.json"
)

// Entry describes a font.
type Entry struct {
	File string `json:"file"`
	// BoldFile is empty if there is only one weight.
	BoldFile string `json:"bold,omitempty"`
	// Language tries this font first, since Chinese, Japanese and Korean draw
	// the same characters differently.
	Language msg.Language `json:"language,omitempty"`
	Covers   Ranges       `json:"covers"`
}

// Ranges is a set of characters: in rising order, where each range begins and
// where the gap after it does.
type Ranges []rune

// Has reports whether r is in the set.
func (s Ranges) Has(r rune) bool {
	before, _ := slices.BinarySearch(s, r+1)
	return before%2 == 1
}

// Append returns the set with a character that is above all that it has.
func (s Ranges) Append(r rune) Ranges {
	if last := len(s) - 1; last > 0 && s[last] == r {
		s[last]++
		return s
	}
	return append(s, r, r+1)
}
