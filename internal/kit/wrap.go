package kit

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/msg"
)

// wrap breaks text into lines no wider than width, where Unicode allows a
// break. It prefers one between phrases, and drops the separator there.
func (f Font) wrap(text string, width float32) []string {
	var lines []string
	f = f.enlarged()
	for rest := range strings.SplitSeq(text, "\n") {
		for f.width(rest) > width {
			cut := f.fitting(rest, "", width)
			if cut == len(rest) {
				break
			}
			if dot := strings.LastIndex(rest[:min(cut+len(msg.Separator), len(rest))], msg.Separator); dot > 0 {
				cut = dot
			} else if allowed := lastBreak(rest, cut); allowed > 0 {
				cut = allowed
			}
			lines = append(lines, rest[:cut])
			rest = strings.TrimLeft(strings.TrimPrefix(rest[cut:], msg.Separator), " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// lastBreak returns the length of the longest line, of at most limit bytes,
// after which text may break. Spaces at the end of a line do not count.
func lastBreak(text string, limit int) (length int) {
	for rest, state := text, -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		line := strings.TrimRight(text[:len(text)-len(rest)], " ")
		if len(line) > limit {
			break
		}
		if !inKoreanWord(text, len(line)) {
			length = len(line)
		}
	}
	return length
}

// inKoreanWord reports a break that Unicode allows, but that reads badly on a screen.
func inKoreanWord(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.Is(unicode.Hangul, next)
}

// shorten ends text with an ellipsis where it would pass width.
func (f Font) shorten(text string, width float32) string {
	return strings.TrimRight(text[:f.fitting(text, "…", width)], " ") + "…"
}

// fitting returns the length of the longest start of text that fits in width
// with a suffix. It never splits a character, and takes at least one.
func (f Font) fitting(text, suffix string, width float32) int {
	var ends []int
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		_, end := characters.Positions()
		ends = append(ends, end)
	}
	if len(ends) == 0 {
		return 0
	}
	tooLong := sort.Search(len(ends), func(i int) bool { return f.width(text[:ends[i]]+suffix) > width })
	return ends[max(tooLong-1, 0)]
}
