package mapfile

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

const (
	// MaxNameLength counts characters as a reader sees them.
	MaxNameLength = 40
	// maxNameBytes bounds characters that are piled high with accents.
	maxNameBytes = 400

	unnamed = "Untitled"
	nameKey = "name"
)

// CleanName returns text as one line of at most [MaxNameLength] characters,
// without control codes. The result is for showing: it is not safe as a path.
func CleanName(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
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

func (r *reader) nameOr(stem string) {
	r.m.Name = cmp.Or(CleanName(r.m.Name), CleanName(stem), unnamed)
}

// splitFilename takes a path of any platform. The extension is in lower case.
func splitFilename(filename string) (stem, extension string) {
	stem = filename[strings.LastIndexAny(filename, `/\`)+1:]
	// Notepad adds ".txt" to whatever name it is given.
	if added := path.Ext(stem); strings.EqualFold(added, ".txt") {
		stem = strings.TrimSuffix(stem, added)
	}
	if extension = path.Ext(stem); !slices.Contains(Extensions(), strings.ToLower(extension)) {
		return stem, ""
	}
	return strings.TrimSuffix(stem, extension), strings.ToLower(extension)
}
