// Package names makes typed text fit to name a player or a map, in any script.
package names

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxLength is the most characters in a player's name, as people count them.
	MaxLength = 20
	// MaxBytes stops one character from carrying thousands of accents. Twenty
	// of the longest emoji fit.
	MaxBytes = 800
)

// Clean returns text as a player's name: a [Line] of at most [MaxLength] characters.
func Clean(text string) string { return Line(text, MaxLength, MaxBytes) }

// Line returns text as one trimmed line of at most so many characters and
// bytes, with no code that would disturb the text around it. If nothing in it
// can be seen, the result is empty.
func Line(text string, maxLength, maxBytes int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == unicode.ReplacementChar, r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, text)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	end, characters := 0, uniseg.NewGraphemes(text)
	for n := 0; n < maxLength && characters.Next(); n++ {
		if _, to := characters.Positions(); to <= maxBytes {
			end = to
		}
	}
	if !strings.ContainsFunc(text[:end], visible) {
		return ""
	}
	return strings.TrimSpace(text[:end])
}

// Key is the same for names that differ only in case, width, spacing or
// invisible characters. It is for comparing, not for showing.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		if !visible(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKC.String(Clean(name)))
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille &&
		!unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
