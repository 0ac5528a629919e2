package mapfile

import (
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/internal/msg"
)

// setting is a line of the form "key = value".
type setting struct {
	// key is in lower case.
	key, value     string
	keyAt, valueAt place
}

func (l line) setting() (setting, bool) {
	key, value, found := strings.Cut(l.text, "=")
	key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	return setting{key, value, l.at(0), l.at(l.width() - utf8.RuneCountInString(value))}, found
}

// settings holds a file's settings by key.
type settings map[string]setting

func (all settings) add(s setting) error {
	if first, seen := all[s.key]; seen && first.value != s.value {
		return s.keyAt.refuse(msg.MapfileRepeatedKey(quotedKey(s.key), msg.Number(first.keyAt.line)))
	}
	all[s.key] = s
	return nil
}
