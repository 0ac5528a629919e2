package fonts

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font/sfnt"

	"github.com/snake/snake/internal/msg"
)

// Run is a part of a line that one font draws.
type Run struct {
	Text string
	// Font is nil if Fyne is to look among the system's fonts, which is slow,
	// and which finds none in a browser.
	Font fyne.Resource
}

// Runs divides a line by font. It leaves out what waits for its font.
func (l *Library) Runs(text string, bold bool) (runs []Run) {
	if builtInDraws(text) {
		return []Run{{text, builtIn(bold)}}
	}
	if l == nil {
		return []Run{{Text: text}}
	}
	index, waiting := l.get(IndexFile)
	if index == nil && !waiting {
		return []Run{{Text: text}}
	}
	var entry *Entry
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		character := characters.Str()
		// A space stays in its run, which keeps the words of Arabic in their order.
		if entry == nil || character != " " || !entry.draws(character) {
			entry = l.find(character, entry)
		}
		font, absent := builtIn(bold), false
		switch {
		case entry != nil:
			font, absent = l.get(entry.file(bold))
		case !builtInDraws(character):
			font, absent = nil, waiting
		}
		if last := len(runs) - 1; !absent && last >= 0 && runs[last].Font == font {
			runs[last].Text += character
		} else if !absent {
			runs = append(runs, Run{character, font})
		}
	}
	return runs
}

// find returns the font for a character, or nil if it needs none or has none.
func (l *Library) find(character string, previous *Entry) *Entry {
	if builtInDraws(character) {
		return nil
	}
	at := slices.IndexFunc(l.index, func(e Entry) bool { return e.Language == msg.Current() && e.draws(character) })
	if at < 0 && previous != nil && previous.draws(character) {
		return previous
	}
	if at < 0 {
		at = slices.IndexFunc(l.index, func(e Entry) bool { return e.draws(character) })
	}
	if at < 0 {
		return nil
	}
	return &l.index[at]
}

func (e *Entry) draws(character string) bool {
	return !strings.ContainsFunc(character, func(r rune) bool { return !e.Covers.Has(r) && !invisible(r) })
}

func (e *Entry) file(bold bool) string {
	if bold && e.BoldFile != "" {
		return e.BoldFile
	}
	return e.File
}

// invisible reports a joiner or the like, which needs no glyph.
func invisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func builtIn(bold bool) fyne.Resource {
	if bold {
		return theme.DefaultTextBoldFont()
	}
	return theme.DefaultTextFont()
}

// builtInFont has Latin, Greek and Cyrillic.
var builtInFont = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(builtIn(false).Content())
	if err != nil {
		panic(err) // it is built in
	}
	return font
})

var glyphBuffer sfnt.Buffer

func builtInDraws(text string) bool {
	const latinEnd = 0x250
	return !strings.ContainsFunc(text, func(r rune) bool {
		if r < latinEnd {
			return false
		}
		glyph, _ := builtInFont().GlyphIndex(&glyphBuffer, r)
		return glyph == 0
	})
}
