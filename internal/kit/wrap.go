package kit

import (
	"sort"
	"strings"

	"github.com/rivo/uniseg"
)

// Separator stands between phrases. A line breaks there by choice, and drops it.
const Separator = " · "

// wrap breaks text into lines no wider than width, between words where it can.
func (f Font) wrap(text string, width float32) []string {
	var lines []string
	for rest := range strings.SplitSeq(text, "\n") {
		for f.Width(rest) > width {
			cut := f.fitting(rest, "", width)
			if cut == len(rest) {
				break
			}
			if dot := strings.LastIndex(rest[:min(cut+len(Separator), len(rest))], Separator); dot > 0 {
				cut = dot
			} else if space := strings.LastIndexByte(rest[:cut+1], ' '); space > 0 {
				cut = space
			}
			lines = append(lines, rest[:cut])
			rest = strings.TrimLeft(strings.TrimPrefix(rest[cut:], Separator), " ")
		}
		lines = append(lines, rest)
	}
	return lines
}

// shorten ends text with an ellipsis where it would pass width.
func (f Font) shorten(text string, width float32) string {
	if f.Width(text) <= width {
		return text
	}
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
	tooLong := sort.Search(len(ends), func(i int) bool { return f.Width(text[:ends[i]]+suffix) > width })
	return ends[max(tooLong-1, 0)]
}
