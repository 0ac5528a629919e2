package msg

import (
	"strconv"
	"strings"
)

// ID names a message, as "area.key".
type ID string

// Text is words that are fit for the screen. The zero Text is empty.
type Text struct {
	id    ID
	words string
}

// String returns the words.
func (t Text) String() string { return t.words }

// ID returns the message that the text was made from, if it is just one.
func (t Text) ID() ID { return t.id }

// IsEmpty reports whether there are no words.
func (t Text) IsEmpty() bool { return t.words == "" }

// Verbatim returns text that is the same in every language: a name that
// somebody typed, an address, a key's cap, a time.
func Verbatim(words string) Text { return Text{words: words} }

// Number returns a figure.
func Number(n int) Text { return Verbatim(strconv.Itoa(n)) }

// Separator stands between the phrases of [Join].
const Separator = " · "

// Join sets short phrases in a row. Like its kin below, it skips empty ones.
func Join(phrases ...Text) Text { return join(Separator, phrases) }

// Sentences runs whole sentences into a paragraph.
func Sentences(sentences ...Text) Text { return join(" ", sentences) }

// Lines starts each text on a new line.
func Lines(lines ...Text) Text { return join("\n", lines) }

// List sets names one after another.
func List(names ...Text) Text { return join(", ", names) }

func join(separator string, texts []Text) Text {
	var kept []string
	for _, text := range texts {
		if !text.IsEmpty() {
			kept = append(kept, text.words)
		}
	}
	return Verbatim(strings.Join(kept, separator))
}
