// Package terminal makes users' text safe to print. A control code in the name
// of a file or a map would otherwise be obeyed by the terminal.
package terminal

import (
	"fmt"
	"strings"
	"unicode"
)

// Line writes each control code in text as an escape such as \u001b, which
// also means the same inside a JSON string. Bytes that are not UTF-8 become U+FFFD.
func Line(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// Lines is [Line] for each line of text.
func Lines(text string) string {
	lines := strings.Split(text, "\n")
	for n, line := range lines {
		lines[n] = Line(line)
	}
	return strings.Join(lines, "\n")
}
