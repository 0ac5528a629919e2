package wire

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/snake/snake/internal/names"
)

const (
	// maxNameBytes leaves room for the number that tells namesakes apart.
	maxNameBytes = names.MaxBytes + len(" 1000")
	maxTextBytes = 1024
)

// CleanName returns a player's name as others will see it, which is never empty.
func CleanName(name string) string { return cmp.Or(names.Clean(name), "Player") }

// CleanText makes text fit in a message, and safe to show on one line.
func CleanText(text string) string {
	text = strings.ToValidUTF8(text[:min(len(text), maxTextBytes)], "")
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}
