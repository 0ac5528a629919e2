package msg

import (
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/snake/snake/internal/msg/locales"
)

var localizer = sync.OnceValue(func() *i18n.Localizer {
	messages, err := locales.Read(language.English)
	if err != nil {
		panic(err) // the files are built in, and the generator has read them
	}
	bundle := i18n.NewBundle(language.English)
	bundle.MustAddMessages(language.English, messages...)
	return i18n.NewLocalizer(bundle)
})

// placeholders gives a message's placeholders their values.
type placeholders map[string]Text

func localize(id ID, values placeholders) Text {
	return Text{id, localizer().MustLocalize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: values})}
}

func localizeCount(id ID, count int, values placeholders) Text {
	values["Count"] = Number(count)
	return Text{id, localizer().MustLocalize(&i18n.LocalizeConfig{MessageID: string(id), TemplateData: values, PluralCount: count})}
}
