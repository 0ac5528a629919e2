package wire

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestParseCode(t *testing.T) {
	for text, want := range map[string]Code{
		"BCD234": "BCD234", "bcd - 234": "BCD234", "BCD23": "", "BCD2345": "", "BC0234": "", "BC/234": "", "": "",
	} {
		if got, ok := ParseCode(text); got != want || ok != (want != "") {
			t.Errorf("%q gave %q, %v", text, got, ok)
		}
	}
	if _, ok := ParseCode(string(NewCode())); !ok {
		t.Error("a new code is not well formed")
	}
}

func FuzzCleanText(f *testing.F) {
	f.Add("a\n\x1b\xff" + strings.Repeat("é", maxTextBytes))
	f.Fuzz(func(t *testing.T, text string) {
		got := CleanText(text)
		if len(got) > maxTextBytes || !utf8.ValidString(got) || strings.ContainsFunc(got, unicode.IsControl) {
			t.Errorf("%q gave %q", text, got)
		}
	})
}
