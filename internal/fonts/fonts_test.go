package fonts_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/snake/snake/internal/fonts"
	"github.com/snake/snake/internal/fonts/fontstest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/msg/locales"
)

// described gives each run as its text and its font's name.
func described(runs []fonts.Run) string {
	var parts []string
	for _, run := range runs {
		name := "system"
		if run.Font != nil {
			name = strings.TrimPrefix(run.Font.Name(), "NotoSans")
		}
		parts = append(parts, run.Text+"="+name)
	}
	return strings.Join(parts, "|")
}

func TestThePackDrawsEveryScript(t *testing.T) {
	build := fontstest.Build(t)
	var read []string
	library := fonts.NewLibrary(func(name string, done func([]byte, error)) {
		read = append(read, name)
		fonts.FromBuild(build)(name, done)
	}, nil)

	t.Run("only what is needed is read", func(t *testing.T) {
		if library.Runs("Zoë’s Łódź · Привет · Ελλάδα…", true); read != nil {
			t.Errorf("the built-in scripts read %q", read)
		}
		library.Runs("ทดสอบ", false)
		if want := []string{"fonts/index.json", "fonts/NotoSansThai-Regular.ttf"}; !slices.Equal(read, want) {
			t.Errorf("Thai read %q, want %q", read, want)
		}
	})
	t.Run("a line mixes fonts", func(t *testing.T) {
		for text, want := range map[string]string{
			"1. 太郎 민준🐍":   "1. =-Bold.ttf|太郎 =ja-bold.otf|민준=ko-bold.otf|🐍=emoji.otf",
			"2. عبد الله": "2. =-Bold.ttf|عبد الله=Arabic-Regular.ttf",
			"龘\U0010FFFD": "龘=cjk-8a00.otf|\U0010FFFD=system",
		} {
			if got := described(library.Runs(text, true)); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	})
	t.Run("names", func(t *testing.T) {
		for name := range strings.FieldsSeq("שרה प्रिया অনন্যা தமிழ் తెలుగు සිංහල ສົມ မြန်မာ ខ្មែរ བོད ሰላም ნინო Արամ ᏣᎳᎩ ᐃᓄᒃ ⵣⵉⵔⵉ Nguyễn 劉德華 𠮷田 ｱｷﾗ ★♞ ❤️ 👨‍👩‍👧 🇺🇦") {
			if missing := fontstest.Missing(t, library.Runs(name, false)); missing != "" {
				t.Errorf("%s lacks %+q", name, missing)
			}
		}
	})
	t.Run("a language needs only its own font", func(t *testing.T) {
		defer msg.Use(msg.English)
		for _, language := range msg.Languages()[1:] {
			msg.Use(language)
			messages, err := locales.Translation(language.File())
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range messages {
				for _, run := range library.Runs(m.One+m.Few+m.Many+m.Other, false) {
					if run.Font == nil || !slices.Contains([]string{"NotoSans-Regular.ttf", string(language) + ".otf"}, run.Font.Name()) {
						t.Errorf("%s: %s has the rare %s", language, m.ID, described([]fonts.Run{run}))
					}
				}
			}
		}
	})
}

func TestTextWaitsForItsFontAndAFailureIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		build := fstest.MapFS{"fonts/index.json": {Data: []byte(`[{"file":"kana","covers":[12353,12544]}]`)}, "fonts/kana": {}}
		var answer func(error)
		arrivals := 0
		library := fonts.NewLibrary(func(name string, done func([]byte, error)) {
			answer = func(err error) { done(build[name].Data, err) }
		}, func() { arrivals++ })
		want := func(when, runs string) {
			t.Helper()
			if got := described(library.Runs("Aあ", false)); got != runs {
				t.Errorf("%s: got %s, want %s", when, got, runs)
			}
		}
		want("without the index", "A=-Regular.ttf")
		answer(nil)
		want("without the font", "A=-Regular.ttf")
		answer(errors.New("no network"))
		want("after a failure", "A=-Regular.ttf|あ=system")
		time.Sleep(time.Minute)
		want("trying again", "A=-Regular.ttf")
		answer(nil)
		want("at last", "A=-Regular.ttf|あ=kana")
		if arrivals != 3 {
			t.Errorf("the screen was told %d times, want 3", arrivals)
		}
	})
}

func TestRangesHoldWhatWasAppended(t *testing.T) {
	var set fonts.Ranges
	members := []rune{0, 1, 5, 7, 8, 9}
	for _, r := range members {
		set = set.Append(r)
	}
	for r := range rune(12) {
		if set.Has(r) != slices.Contains(members, r) {
			t.Errorf("%v has %d: %v", set, r, set.Has(r))
		}
	}
}
