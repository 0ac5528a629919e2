package wire

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

const (
	// MaxNameLength is in characters, as a reader counts them.
	MaxNameLength = 16

	maxNameBytes = 128
	// suffixBytes is left free for the number that tells namesakes apart.
	suffixBytes = 8
)

// CleanName returns a player's name as others will see it: on one line, not
// too long, and never empty.
func CleanName(name string) string {
	return cmp.Or(cleanText(name, MaxNameLength, maxNameBytes-suffixBytes), "Player")
}

// CleanText makes text from the other side safe to put on a line.
func CleanText(text string) string { return cleanText(text, maxTextBytes, maxTextBytes) }

func cleanText(text string, characters, bytes int) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r):
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
	text = strings.Join(strings.Fields(text), " ")
	end := 0
	for all := uniseg.NewGraphemes(text); characters > 0 && all.Next(); characters-- {
		_, to := all.Positions()
		if to > bytes {
			break
		}
		end = to
	}
	return strings.TrimSpace(text[:end])
}
