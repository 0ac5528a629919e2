package msg

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/text/language"

	"github.com/snake/snake/internal/msg/locales"
)

// Language is the BCP 47 tag of one of [Languages], such as "de" or "pt-BR".
type Language string

// English is the language that the others are translated from.
const English Language = "en"

var current atomic.Pointer[Language]

// Use sets the language of [Text.String], for texts that exist already too.
func Use(l Language) { current.Store(&l) }

// Current returns the language in use, which is English at first.
func Current() Language {
	if l := current.Load(); l != nil {
		return *l
	}
	return English
}

// Languages returns all that the game speaks, English first.
func Languages() (all []Language) {
	for _, entry := range locales.Languages() {
		all = append(all, Language(entry.Code))
	}
	return all
}

// Name returns what the language calls itself.
func (l Language) Name() Text {
	return Verbatim(locales.Languages()[max(slices.Index(Languages(), l), 0)].Name)
}

// File returns the name of the language's file among the locales.
func (l Language) File() string { return string(l) + ".toml" }

func (l Language) tag() language.Tag { return language.Make(string(l)) }

var matcher = sync.OnceValue(func() language.Matcher {
	var tags []language.Tag
	for _, l := range Languages() {
		tags = append(tags, l.tag())
	}
	return language.NewMatcher(tags)
})

// Match returns the best language for a locale such as "pt-PT", or for a list
// such as an Accept-Language header. It is English if none will do.
func Match(wanted string) Language {
	const longest = 200 // far beyond any real header, whose parsing is slow
	tags, _, _ := language.ParseAcceptLanguage(wanted[:min(len(wanted), longest)])
	if _, at, confidence := matcher().Match(tags...); confidence != language.No {
		return Languages()[at]
	}
	return English
}

// ParseLanguage reads a code that a person has typed, such as "DE" or "pt_BR.UTF-8".
func ParseLanguage(code string) (Language, error) {
	locale, _, _ := strings.Cut(strings.TrimSpace(code), ".")
	if tag, err := language.Parse(locale); err == nil {
		found := Match(tag.String())
		asked, _, _ := tag.Raw()
		if base, _ := found.tag().Base(); base == asked {
			return found, nil
		}
	}
	return English, fmt.Errorf("there is no language %q: choose one of %s", code, strings.Trim(fmt.Sprint(Languages()), "[]"))
}
