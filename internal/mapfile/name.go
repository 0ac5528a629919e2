package mapfile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/snake/snake/internal/names"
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
func CleanName(text string) string { return names.Line(text, MaxNameLength, maxNameBytes) }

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
