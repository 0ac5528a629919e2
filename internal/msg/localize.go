package msg

import (
	"maps"
	"slices"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// placeholders gives a message's placeholders their values.
type placeholders map[string]Text

func localize(id ID, values placeholders) Text { return Text{message{id: id, values: listOf(values)}} }

func localizeCount(id ID, count int, values placeholders) Text {
	values["Count"] = Number(count)
	return Text{message{id: id, values: listOf(values), count: count, plural: true}}
}

// message is one of the catalogue's, with its values.
type message struct {
	id     ID
	values valueList
	count  int
	plural bool
}

// valueList is [placeholders] in a form that can be compared.
type valueList interface {
	addTo(map[string]string, *catalogue)
}

type namedValue struct {
	name string
	text Text
	rest valueList
}

func listOf(values placeholders) (list valueList) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		list = namedValue{name, values[name], list}
	}
	return list
}

func (v namedValue) addTo(data map[string]string, c *catalogue) {
	data[v.name] = v.text.in(c)
	if v.rest != nil {
		v.rest.addTo(data, c)
	}
}

func (m message) in(c *catalogue) string {
	source, translated := c.messages[m.id]
	if !translated {
		return m.in(catalogueOf(English))
	}
	if m.values == nil {
		return source.Other
	}
	data := map[string]string{}
	m.values.addTo(data, c)
	config := i18n.LocalizeConfig{MessageID: string(m.id), TemplateData: data}
	if m.plural {
		config.PluralCount = m.count
	}
	// A translation that lacks a plural form gives its "other" form, which will do.
	words, _ := c.localizer.Localize(&config)
	return words
}
