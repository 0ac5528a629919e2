// Package locales holds the catalogue's files, a folder for each language.
package locales

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed */*.toml
var files embed.FS

// Read returns a language's messages. Each ID begins with its file's name.
func Read(tag language.Tag) ([]*i18n.Message, error) {
	names, err := fs.Glob(files, tag.String()+"/*.toml")
	if err != nil {
		return nil, err
	}
	var messages []*i18n.Message
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, tag.String()+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for _, message := range file.Messages {
			message.ID = strings.TrimSuffix(path.Base(name), ".toml") + "." + message.ID
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}
