// Package locales holds the catalogue's files: English in a folder, with a
// file for each area, and each translation in one file, with a table for each.
package locales

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var (
	//go:embed en
	english embed.FS
	//go:embed languages.toml
	languages string
)

// Entry is a line of languages.toml.
type Entry struct{ Code, Name string }

// Languages returns the list of languages.
var Languages = sync.OnceValue(func() []Entry {
	var file struct{ Languages []Entry }
	if _, err := toml.Decode(languages, &file); err != nil {
		panic(err) // the file is built in, and tests have read it
	}
	return file.Languages
})

// English returns the original messages. Each ID begins with its file's name.
func English() (messages []*i18n.Message, err error) {
	names, err := fs.Glob(english, "en/*.toml")
	for _, name := range names {
		var table area
		if _, err := toml.DecodeFS(english, name, &table); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = table.appendTo(messages, strings.TrimSuffix(path.Base(name), ".toml"))
	}
	return messages, err
}

// Translation returns the messages in a built-in file.
func Translation(name string) ([]*i18n.Message, error) {
	file, err := translations.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return ParseTranslation(file)
}

// ParseTranslation returns the messages in a translation's file.
func ParseTranslation(file []byte) (messages []*i18n.Message, err error) {
	var areas map[string]area
	err = toml.Unmarshal(file, &areas)
	for name, table := range areas {
		messages = table.appendTo(messages, name)
	}
	return messages, err
}

// area holds messages by their keys.
type area map[string]forms

func (a area) appendTo(messages []*i18n.Message, name string) []*i18n.Message {
	for key, f := range a {
		f.ID = name + "." + key
		messages = append(messages, &f.Message)
	}
	return messages
}

// forms is a message: a string, or a table of its plural forms.
type forms struct{ i18n.Message }

// UnmarshalTOML implements [toml.Unmarshaler].
func (f *forms) UnmarshalTOML(value any) error {
	message, err := i18n.NewMessage(value)
	if err == nil {
		f.Message = *message
	}
	return err
}
