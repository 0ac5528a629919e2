// Package versussetup holds the screens that set up a match on this device.
package versussetup

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/mapcatalog"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

type screen struct {
	*setupform.Page
	host    ui.Host
	options ui.Options
}

// New returns the screen that sets up a match.
func New(host ui.Host, options ui.Options, catalog *mapcatalog.Catalog) ui.Screen {
	s := &screen{host: host, options: options}
	s.Page = setupform.NewPage(setupform.Form{
		Host: host, Catalog: catalog,
		Get: func() storage.Choice { return s.choice().Choice },
		Set: func(choice storage.Choice) { s.change(func(v *storage.VersusChoice) { v.Choice = choice }) },
	}, msg.SetupMatchTitle())
	return s
}

func (s *screen) choice() storage.VersusChoice { return s.options.Options().Versus }

// change leaves it to the store to bring each number within its range.
func (s *screen) change(edit func(*storage.VersusChoice)) {
	ui.Change(s.options, func(o *storage.Options) { edit(&o.Versus) })
}

func (s *screen) Update() {
	choice := s.choice()
	style := ui.StyleOf(s.options.Options()).WithPeople(choice.Humans)
	s.Show(setupform.Details{
		Style: style, Players: s.players(choice, style),
		Headline:   func(setup engine.Setup) msg.Text { return msg.SetupSnakes(setup.Rules.Snakes) },
		StartLabel: msg.SetupStartMatch(),
		Start: func(setup engine.Setup) {
			s.host.Start(route.VersusGame{Setup: setup, People: choice.Humans, Strength: bot.Strength(choice.Strength)})
		},
	})
}

func (s *screen) players(choice storage.VersusChoice, style paint.Style) []fyne.CanvasObject {
	controls := []fyne.CanvasObject{
		s.number(msg.SetupPeople(), func(v *storage.VersusChoice) *int { return &v.Humans }),
		s.number(msg.SetupRivals(), func(v *storage.VersusChoice) *int { return &v.Rivals }),
	}
	if choice.Rivals > 0 {
		controls = append(controls, setupform.Strength(func() bot.Strength { return bot.Strength(s.choice().Strength) },
			func(strength bot.Strength) { s.change(func(v *storage.VersusChoice) { v.Strength = int(strength) }) }))
	}
	if ui.HasTouch() && choice.Humans > 2 {
		controls = append(controls, ui.Note(msg.SetupTouchLimit()))
	}
	heads := kit.Tall(40, kit.NewDrawing(func(pen *paint.Pen) { drawHeads(pen, choice, style) }))
	return append(append([]fyne.CanvasObject{heads}, controls...), ui.ShownIf(!ui.HasTouch(), ui.Link(s.host, msg.SetupTryKeys(), route.KeyTest).WithIcon(icons.Keys)))
}

// drawHeads lines up the people's snakes, and after a gap the rivals'.
func drawHeads(pen *paint.Pen, choice storage.VersusChoice, style paint.Style) {
	const pitch = 0.85
	gap := 0.5 * float64(min(choice.Rivals, 1))
	x := -(pitch*float64(choice.Rules.Snakes-1) + gap) / 2
	for n, snake := range style.Snakes[:choice.Rules.Snakes] {
		if n == choice.Humans {
			x += gap
		}
		pen.Placed(paint.Point{X: x}, 0, 1, func() { pen.HeadIcon(snake, style.Theme) })
		x += pitch
	}
}

func (s *screen) number(label msg.Text, field func(*storage.VersusChoice) *int) *kit.Choice {
	value := func() msg.Text {
		choice := s.choice()
		return msg.Number(*field(&choice))
	}
	return kit.NewChoice(label, value, func(by int) { s.change(func(v *storage.VersusChoice) { *field(v) += by }) })
}
