package msg

// ID names a message, as "area.key".
type ID string

// Text is words that are fit for the screen, in whichever language is asked
// for. The zero Text is empty. Texts that were made alike are equal.
type Text struct{ phrase phrase }

// phrase is what a text is made from. Every kind is comparable.
type phrase interface{ in(*catalogue) string }

// String returns the words in the language in use.
func (t Text) String() string { return t.In(Current()) }

// English returns the words for a log, a script or an older client.
func (t Text) English() string { return t.In(English) }

// In returns the words in a language.
func (t Text) In(language Language) string { return t.in(catalogueOf(language)) }

func (t Text) in(c *catalogue) string {
	if t.phrase == nil {
		return ""
	}
	return t.phrase.in(c)
}

// ID returns the message that the text was made from, if it is just one.
func (t Text) ID() ID {
	m, _ := t.phrase.(message)
	return m.id
}

// IsEmpty reports whether there are no words.
func (t Text) IsEmpty() bool { return t.phrase == nil }

// Verbatim returns text that is the same in every language: a name that
// somebody typed, an address, a key's cap.
func Verbatim(words string) Text {
	if words == "" {
		return Text{}
	}
	return Text{verbatim(words)}
}

type verbatim string

func (v verbatim) in(*catalogue) string { return string(v) }

// Separator stands between the phrases of [Join].
const Separator = " · "

// Join sets short phrases in a row. Like its kin below, it skips empty ones.
func Join(phrases ...Text) Text { return join(Verbatim(Separator), phrases) }

// Sentences runs whole sentences into a paragraph.
func Sentences(sentences ...Text) Text { return join(FormatSentenceSeparator(), sentences) }

// Lines starts each text on a new line.
func Lines(lines ...Text) Text { return join(Verbatim("\n"), lines) }

// List sets names one after another.
func List(names ...Text) Text { return join(FormatListSeparator(), names) }

func join(separator Text, texts []Text) (all Text) {
	for _, text := range texts {
		switch {
		case text.IsEmpty():
		case all.IsEmpty():
			all = Text{joined{first: text}}
		default:
			all = Text{joined{all, separator, text}}
		}
	}
	return all
}

type joined struct{ first, separator, second Text }

func (j joined) in(c *catalogue) string { return j.first.in(c) + j.separator.in(c) + j.second.in(c) }
