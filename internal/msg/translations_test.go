package msg

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"

	"github.com/snake/snake/internal/msg/locales"
)

func TestEveryTranslationMatchesTheEnglish(t *testing.T) {
	for _, language := range Languages()[1:] {
		t.Run(string(language), func(t *testing.T) {
			if _, err := locales.Translation(language.File()); err != nil {
				t.Fatal(err)
			}
			for _, fault := range compare(catalogueOf(English).messages, catalogueOf(language).messages, language) {
				t.Error(fault)
			}
		})
	}
}

func compare(english, translation map[ID]*i18n.Message, language Language) (faults []string) {
	for id := range translation {
		if english[id] == nil {
			faults = append(faults, fmt.Sprintf("%s is not in English", id))
		}
	}
	for id, original := range english {
		if translation[id] == nil {
			faults = append(faults, fmt.Sprintf("%s is missing: %q", id, original.Other))
			continue
		}
		for _, form := range formsOf(original, language) {
			if fault := faultOf(id, original, textOf(translation[id], form)); fault != "" {
				faults = append(faults, fmt.Sprintf("%s (%s) %s", id, formNames[form], fault))
			}
		}
	}
	slices.Sort(faults)
	return faults
}

var formNames = [...]string{plural.Other: "other", plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// formsOf returns the plural forms that whole numbers take in a language, and "other".
func formsOf(original *i18n.Message, language Language) []plural.Form {
	forms := []plural.Form{plural.Other}
	for n := 0; n < 200 && original.One != ""; n++ {
		if form := plural.Cardinal.MatchPlural(language.tag(), n, 0, 0, 0, 0); !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}

func textOf(m *i18n.Message, form plural.Form) string {
	return [...]string{plural.Other: m.Other, plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many}[form]
}

var action = regexp.MustCompile(`{{[^}]*}?}?`)

func placeholdersOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(action.FindAllString(text, -1))))
}

func faultOf(id ID, original *i18n.Message, text string) string {
	got, want := placeholdersOf(text), placeholdersOf(original.Other)
	isList := slices.Contains([]ID{FormatMonths().ID(), FormatShortMonths().ID(), FormatWeekdays().ID()}, id)
	switch {
	case text == "" && id != FormatSentenceSeparator().ID():
		return "is empty"
	case !slices.Equal(got, want):
		return fmt.Sprintf("has the placeholders %v, want %v", got, want)
	case isList && strings.Count(text, ",") != strings.Count(original.Other, ","):
		return "lists another number of names"
	}
	return ""
}

func TestFaultsInATranslationAreFound(t *testing.T) {
	parse := func(file string) map[ID]*i18n.Message {
		messages, err := locales.ParseTranslation([]byte("[a]\n" + file))
		if err != nil {
			t.Fatal(err)
		}
		return newCatalogue("pl", messages).messages
	}
	english := parse(`gone = "Gone"
		wins = "{{.Name}} wins"
		games = { one = "{{.Count}} game", other = "{{.Count}} games" }`)
	polish := parse(`extra = "Więcej"
		wins = "Wygrywa {{.Imię}}"
		games = { one = "{{.Count}} gra", many = "{{.Count}} gier", other = "{{.Count}} gry" }`)
	want := []string{
		"a.extra is not in English", "a.games (few) is empty", `a.gone is missing: "Gone"`,
		"a.wins (other) has the placeholders [{{.Imię}}], want [{{.Name}}]",
	}
	if got := compare(english, polish, "pl"); !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
