package everyscreen_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/fonts"
	"github.com/snake/snake/internal/fonts/fontstest"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/kittest"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// proofreader looks at each new sight in every language, and reports each fault once.
type proofreader struct {
	*crawler
	languages       []msg.Language
	words, reported map[string]bool
	sights          int
}

// SNAKE_TEST_LANGUAGES=de,ja narrows this test to some languages.
func TestEveryScreenFitsASmallPhoneInEveryLanguage(t *testing.T) {
	r := &proofreader{languages: msg.Languages(), words: map[string]bool{}, reported: map[string]bool{}}
	if only := os.Getenv("SNAKE_TEST_LANGUAGES"); only != "" {
		r.languages = slices.DeleteFunc(r.languages, func(l msg.Language) bool { return !slices.Contains(strings.Split(only, ","), string(l)) })
	}
	crawl(t, fyne.NewSize(320, 568), fontstest.Build(t), func(c *crawler, p path, at fyne.Position) {
		r.crawler = c
		r.look()
		games := len(c.Logged("start"))
		c.TapAt(at)
		c.rest()
		r.look()
		c.discover(p)
		if len(c.Logged("start")) > games {
			r.watchGame()
		}
	})
	t.Logf("%d sights with %d lines", r.sights, len(r.words))
}

// watchGame lets a game run to its end, whose card no tap leads to.
func (r *proofreader) watchGame() {
	r.Keys("Up")
	for range 24 {
		time.Sleep(500 * time.Millisecond)
		r.App.Pass(kittest.FrameTime)
		r.look()
	}
}

// look checks what is on show, if any of its words are new.
func (r *proofreader) look() {
	known, screen := len(r.words), r.Last("screen").Name
	for _, line := range kittest.Find[*kit.Line](r.Root()) {
		r.words[screen+strings.Join(strings.FieldsFunc(line.Object.String(), unicode.IsDigit), "")] = true
	}
	if len(r.words) == known {
		return
	}
	r.sights++
	was := r.Profile.Options()
	for _, language := range r.languages {
		r.checkIn(storage.LanguageID(language), 0, screen)
	}
	r.checkIn(storage.LanguageID(msg.English), 2, screen)
	r.Profile.SetOptions(was)
	r.App.Settle()
}

func (r *proofreader) checkIn(language storage.LanguageID, textSize int, screen string) {
	ui.Change(r.Profile, func(o *storage.Options) { o.Language, o.TextSize = language, textSize })
	r.App.Settle()
	where := string(language) + strings.Repeat("+", textSize)
	for _, line := range kittest.Find[*kit.Line](r.Root()) {
		if line.Object.Clipped() {
			r.report("%s: %q does not fit %.0f units on the screen %q", where, line.Object, line.Box.W, screen)
		}
	}
	for _, text := range kittest.Find[*canvas.Text](r.Root()) {
		if len(kittest.Find[*kit.Field](r.Root())) > 0 && text.Object.FontSource == nil {
			continue // Fyne's entry takes its font from the theme
		}
		if missing := fontstest.Missing(r.T, []fonts.Run{{Text: text.Object.Text, Font: text.Object.FontSource}}); missing != "" {
			r.report("%s: no font draws %q", where, missing)
		}
	}
	for _, item := range kittest.Find[kit.Item](r.Root()) {
		if box := item.Box; min(box.W, box.H) < 43.99 {
			r.report("%s: %q is squeezed to %.0fx%.0f on the screen %q", where, item.Object.Label(), box.W, box.H, screen)
		}
	}
	r.Screenshot(fmt.Sprintf("%s-%03d-%s", where, r.sights, screen))
}

func (r *proofreader) report(format string, args ...any) {
	if fault := fmt.Sprintf(format, args...); !r.reported[fault] {
		r.reported[fault] = true
		r.T.Error(fault)
	}
}
