package mapfile_test

import (
	"path"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/unicode/norm"
)

func replacing(pattern, with string) func(string) string {
	return func(text string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }
}

// encoded leaves text as it is if the encoding cannot hold it.
func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		if saved, err := e.NewEncoder().String(text); err == nil {
			return saved
		}
		return text
	}
}

var waysOfSaving = map[string]func(string) string{
	"byte-order mark":         encoded(unicode.UTF8BOM),
	"UTF-16LE":                encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE":                encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"UTF-16LE without a mark": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
	"UTF-16BE without a mark": encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	"UTF-32":                  encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
	"Windows-1252":            encoded(charmap.Windows1252),
	"decomposed accents":      norm.NFD.String,
	"CRLF":                    replacing(`\n`, "\r\n"),
	"CRLF twice":              replacing(`\n`, "\r\r\n"),
	"CR":                      replacing(`\n`, "\r"),
	"trailing spaces":         replacing(`\n`, "  \t\n"),
	"trimmed":                 replacing(` +\n`, "\n"),
	"no-break spaces":         replacing(` `, "\u00A0"),
	"indented":                replacing(`(?m)^`, "    "),
	"blank lines around":      func(text string) string { return "\n \n" + replacing(`(?m)^(start|end|)$`, "\n$1\n")(text) + "\n\n" },
	"no final newline":        replacing(`\n$`, ""),
	"DOS end of file":         replacing(`$`, "\x1A"),
	"no spaces round equals":  replacing(` *= `, "="),
	"emoji arrows":            replacing(`[◀▶]`, "$0\uFE0F"),
	"keys in capitals": func(text string) string {
		return regexp.MustCompile(`(?m)^[a-z]{3,}`).ReplaceAllStringFunc(text, strings.ToUpper)
	},
}

func TestEveryWayOfSavingGivesTheSameMap(t *testing.T) {
	for way, save := range waysOfSaving {
		t.Run(way, func(t *testing.T) {
			changed := false
			for _, name := range samples {
				text := sample(t, name)
				changed = changed || save(text) != text
				same(t, decode(t, save(text), name).Map, decode(t, text, name).Map)
			}
			same(t, changed, true)
		})
	}
}

func TestEveryFilenameGivesTheSameMap(t *testing.T) {
	for _, name := range samples {
		text, extension := sample(t, name), path.Ext(name)
		stem := strings.TrimSuffix(name, extension)
		for _, other := range []string{stem + strings.ToUpper(extension), "Téléchargements/" + name, `D:\Spaß\` + name, name + ".TXT", stem} {
			same(t, decode(t, text, other), decode(t, text, name))
		}
	}
}
