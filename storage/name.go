package storage

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters in a name, as people count them.
const MaxNameLength = 20

// maxNameBytes stops one character from carrying thousands of accents. Twenty
// of the longest emoji fit.
const maxNameBytes = 800

// CleanName makes typed text fit to be a name: one trimmed line of at most
// [MaxNameLength] characters, with no code that would disturb the text around it.
func CleanName(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == unicode.ReplacementChar, r == '\uFEFF':
			return -1
		}
		return r
	}, text)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	end, characters := 0, uniseg.NewGraphemes(text)
	for n := 0; n < MaxNameLength && characters.Next(); n++ {
		if _, to := characters.Positions(); to <= maxNameBytes {
			end = to
		}
	}
	return strings.TrimSpace(text[:end])
}
