package names_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/names"
)

const family = "👩\u200d👩\u200d👧\u200d👦"

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"  Ann \t Lee\n":                     "Ann Lee",
		"Zoe\u0308":                          "Zoë",
		"蛇の名人":                               "蛇の名人",
		"<b>'; --":                           "<b>'; --",
		"a\x00\x1b\u202e\u200b\xffb":         "ab",
		"\u200b \u3164":                      "",
		strings.Repeat("x", 19) + " y":       strings.Repeat("x", 19),
		strings.Repeat(family, 21):           strings.Repeat(family, 20),
		"ab" + strings.Repeat("\u0316", 999): "a",
	} {
		if got := names.Clean(text); got != want {
			t.Errorf("Clean(%.40q) = %q, want %q", text, got, want)
		}
	}
}

func TestKeySeesThroughDisguises(t *testing.T) {
	for _, name := range []string{"RUDE", "R u d e", "ｒｕｄｅ", "ru\u200bde"} {
		if got := names.Key(name); got != "rude" {
			t.Errorf("Key(%q) = %q", name, got)
		}
	}
}

func FuzzClean(f *testing.F) {
	f.Add(" A\u0308\u202e\x00 " + family)
	f.Fuzz(func(t *testing.T, text string) {
		name := names.Clean(text)
		if !utf8.ValidString(name) || len(name) > names.MaxBytes || uniseg.GraphemeClusterCount(name) > names.MaxLength ||
			strings.ContainsFunc(name, unicode.IsControl) || name != strings.TrimSpace(name) {
			t.Errorf("Clean(%q) = %q", text, name)
		}
	})
}
