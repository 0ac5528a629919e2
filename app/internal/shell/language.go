package shell

import (
	"io/fs"
	"path"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/app/internal/web"
	"github.com/snake/snake/internal/fonts"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// languageSwitch keeps the catalogue in the language that the options ask for.
type languageSwitch struct {
	system msg.Language
	thread *uithread.Thread
	// switched follows a change after the start, and failed one that a browser could not fetch.
	switched func()
	failed   func(error)

	wanted msg.Language
}

// choice returns the system's language for one that only a later version knows.
func (l *languageSwitch) choice(options storage.Options) msg.Language {
	if chosen, err := msg.ParseLanguage(string(options.Language)); err == nil {
		return chosen
	}
	return l.system
}

// begin waits for the language, so that the first screen is not English for a moment.
func (l *languageSwitch) begin(options storage.Options) error {
	l.wanted = l.choice(options)
	err := install(l.wanted)
	if err == nil {
		use(l.wanted)
	}
	return err
}

func (l *languageSwitch) apply(options storage.Options) {
	wanted := l.choice(options)
	if wanted == l.wanted {
		return
	}
	l.wanted = wanted
	finish := func(err error) {
		switch {
		case wanted != l.wanted:
		case err != nil:
			l.failed(err)
		default:
			use(wanted)
			l.switched()
		}
	}
	if wanted.Installed() {
		finish(nil)
		return
	}
	l.thread.Background(func() func() {
		err := install(wanted)
		return func() { finish(err) }
	})
}

func install(language msg.Language) error {
	if language.Installed() {
		return nil
	}
	file, err := web.Fetch(path.Join("locales", language.File()))
	if err != nil {
		return err
	}
	return language.Install(file)
}

func use(language msg.Language) {
	msg.Use(language)
	web.SetLanguage(string(language))
}

// fontLibrary returns nil for a program that carries no browser build.
func fontLibrary(build fs.FS, thread *uithread.Thread, arrived func()) *fonts.Library {
	switch {
	case fyne.CurrentDevice().IsBrowser():
		return fonts.NewLibrary(func(name string, done func([]byte, error)) {
			thread.Background(func() func() {
				data, err := web.Fetch(name)
				return func() { done(data, err) }
			})
		}, arrived)
	case build != nil:
		return fonts.NewLibrary(fonts.FromBuild(build), arrived)
	default:
		return nil
	}
}
