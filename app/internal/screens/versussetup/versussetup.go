// Package versussetup holds the screens that set up a match on this device.
package versussetup

import (
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

type screen struct {
	*ui.Page
	host    ui.Host
	options ui.Options
	form    setupform.Form
	preview *setupform.Preview
}

// New returns the screen that sets up a match.
func New(host ui.Host, options ui.Options, maps *mapcatalog.Catalog) ui.Screen {
	s := &screen{Page: ui.NewPage(host, msg.TODO("On this device")), host: host, options: options, preview: setupform.NewPreview()}
	s.form = setupform.Form{
		Host: host, Catalog: maps,
		Get: func() storage.Choice { return s.choice().Choice },
		Set: func(choice storage.Choice) { s.change(func(v *storage.VersusChoice) { v.Choice = choice }) },
	}
	s.SetAside(s.preview.Content)
	return s
}

func (s *screen) choice() storage.VersusChoice { return s.options.Options().Versus }

// change leaves it to the store to bring each number within its range.
func (s *screen) change(edit func(*storage.VersusChoice)) {
	ui.Change(s.options, func(o *storage.Options) { edit(&o.Versus) })
}

func (s *screen) Update() {
	choice := s.choice()
	content := []fyne.CanvasObject{
		s.form.Launch("Start match", func(setup engine.Setup) {
			s.host.Start(route.VersusGame{Setup: setup, People: choice.Humans, Strength: bot.Strength(choice.Strength)})
		}),
		s.number("People", func(v *storage.VersusChoice) *int { return &v.Humans }),
		s.number("Rivals", func(v *storage.VersusChoice) *int { return &v.Rivals }),
	}
	if choice.Rivals > 0 {
		content = append(content, setupform.Strength(func() bot.Strength { return bot.Strength(s.choice().Strength) },
			func(strength bot.Strength) { s.change(func(v *storage.VersusChoice) { v.Strength = int(strength) }) }))
	}
	if ui.HasTouch() && choice.Humans > 2 {
		content = append(content, ui.Note(msg.TODO("Two people can share a touch screen. More need a keyboard.")))
	}
	content = append(content, ui.Link(s.host, msg.TODO("Try your keys"), route.KeyTest), ui.Section(msg.TODO("GAME")))
	s.Menu.Set(append(content, s.form.Game()...)...)
	s.form.Illustrate(s.preview, ui.StyleOf(s.options.Options()).WithPeople(choice.Humans), func(setup engine.Setup) string {
		return ui.Count(setup.Rules.Snakes, "snake")
	})
}

func (s *screen) number(label string, field func(*storage.VersusChoice) *int) *kit.Choice {
	value := func() string {
		choice := s.choice()
		return strconv.Itoa(*field(&choice))
	}
	return kit.NewChoice(msg.TODO(label), msg.TODOValue(value), func(by int) { s.change(func(v *storage.VersusChoice) { *field(v) += by }) })
}
