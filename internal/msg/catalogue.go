package msg

import (
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	numbers "golang.org/x/text/message"

	"github.com/snake/snake/internal/msg/locales"
)

// catalogue is one language's messages, ready for use.
type catalogue struct {
	messages  map[ID]*i18n.Message
	localizer *i18n.Localizer
	numbers   *numbers.Printer
}

// catalogues holds those that have been read.
var catalogues = struct {
	sync.Mutex
	of map[Language]*catalogue
}{of: map[Language]*catalogue{}}

// catalogueOf returns English for a language that has yet to be installed.
func catalogueOf(language Language) *catalogue {
	if c := installed(language); c != nil {
		return c
	}
	return installed(English)
}

func installed(language Language) *catalogue {
	catalogues.Lock()
	defer catalogues.Unlock()
	if c, known := catalogues.of[language]; known {
		return c
	}
	read := locales.English
	if language != English {
		read = func() ([]*i18n.Message, error) { return locales.Translation(language.File()) }
	}
	catalogues.of[language] = nil
	if messages, err := read(); err == nil {
		catalogues.of[language] = newCatalogue(language, messages)
	}
	return catalogues.of[language]
}

func newCatalogue(language Language, messages []*i18n.Message) *catalogue {
	bundle := i18n.NewBundle(language.tag())
	bundle.MustAddMessages(language.tag(), messages...)
	c := &catalogue{map[ID]*i18n.Message{}, i18n.NewLocalizer(bundle), numbers.NewPrinter(language.tag())}
	for _, m := range messages {
		c.messages[ID(m.ID)] = m
	}
	return c
}

// Installed reports whether the language's messages are at hand. The browser
// game comes with English alone, and fetches [Language.File] for any other.
func (l Language) Installed() bool { return installed(l) != nil }

// Install takes the content of [Language.File].
func (l Language) Install(file []byte) error {
	messages, err := locales.ParseTranslation(file)
	if err != nil {
		return err
	}
	catalogues.Lock()
	defer catalogues.Unlock()
	catalogues.of[l] = newCatalogue(l, messages)
	return nil
}
