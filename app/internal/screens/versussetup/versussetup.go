// Package versussetup holds the screens that set up a match on this device.
package versussetup

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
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
	seating
}

// New returns the screen that sets up a match.
func New(host ui.Host, options ui.Options, catalog *mapcatalog.Catalog, people *lineup.Lineup) ui.Screen {
	s := &screen{seating: seating{host, options, people}}
	s.seatOpener()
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

func (s *screen) Handle(command input.Command) bool {
	if s.join(command) {
		s.Update()
		return true
	}
	return s.Page.Handle(command)
}

func (s *screen) Update() {
	s.setPeople(s.people()) // some may have had gamepads that are gone
	choice, party := s.choice(), s.options.Options().Party
	style := lineup.Style(ui.StyleOf(s.options.Options()), party, choice.Humans).WithTeams(choice.Rules)
	s.Show(setupform.Details{
		Style: style, Players: s.players(choice, style),
		Headline:   func(setup engine.Setup) msg.Text { return msg.SetupSnakes(setup.Rules.Snakes) },
		StartLabel: msg.SetupStartMatch(),
		Start: func(setup engine.Setup) {
			if setup.Rules.TeamSize() == 1 {
				setup.Rules.Teams = engine.NoTeams // so that its replays are of the first version
			}
			s.host.Start(route.VersusGame{Setup: setup, People: choice.Humans, ToWin: party.ToWin, Strength: bot.Strength(choice.Strength)})
		},
	})
}

func (s *screen) players(choice storage.VersusChoice, style paint.Style) []fyne.CanvasObject {
	hint := s.joinHint()
	if hint.IsEmpty() && s.host.Devices.Last().Touch && choice.Humans > 2+s.host.Devices.Pads {
		hint = msg.SetupTouchLimit()
	}
	controls := []fyne.CanvasObject{
		kit.Tall(40, kit.NewDrawing(func(pen *paint.Pen) { drawHeads(pen, choice, style) })),
		ui.ShownIf(!hint.IsEmpty(), ui.Note(hint)),
		kit.NewChoice(msg.SetupPeople(), func() msg.Text { return msg.Number(s.people()) }, s.stepPeople),
		ui.Link(s.host, msg.PartyPlayers(), route.Players).WithIcon(icons.Head(style.Snakes[0])),
		kit.NewChoice(msg.SetupRivals(), func() msg.Text { return msg.Number(s.choice().Rivals) }, func(by int) {
			s.change(func(v *storage.VersusChoice) { v.Rivals += by })
		}),
	}
	if choice.Rivals > 0 {
		controls = append(controls, setupform.Strength(func() bot.Strength { return bot.Strength(s.choice().Strength) },
			func(strength bot.Strength) { s.change(func(v *storage.VersusChoice) { v.Strength = int(strength) }) }))
	}
	return append(controls, setupform.Rounds(func() int { return s.options.Options().Party.ToWin }, func(toWin int) {
		ui.Change(s.options, func(o *storage.Options) { o.Party.ToWin = toWin })
	}))
}

// stepPeople says how more can play than the keyboard has room for.
func (s *screen) stepPeople(by int) {
	people := s.people() + by
	if people > s.lineup.MostPeople() && people <= engine.MaxSnakes {
		s.host.Toast(msg.GamepadJoinHint())
	}
	s.setPeople(people)
}

// drawHeads lines up the snakes, with a gap between teams, or else before the rivals.
func drawHeads(pen *paint.Pen, choice storage.VersusChoice, style paint.Style) {
	const pitch, gap = 0.85, 0.4
	rules := choice.Rules
	places := make([]float64, rules.Snakes)
	for n := 1; n < rules.Snakes; n++ {
		parted := n == choice.Humans
		if rules.TeamSize() > 1 {
			parted = rules.Team(n) != rules.Team(n-1)
		}
		if places[n] = places[n-1] + pitch; parted {
			places[n] += gap
		}
	}
	width := places[rules.Snakes-1]
	pen.Placed(paint.Point{}, 0, min(1, pen.Width()/(width+1)), func() {
		for n, x := range places {
			pen.Placed(paint.Point{X: x - width/2}, 0, 1, func() { pen.HeadIcon(style.Snakes[n], style.Theme) })
		}
	})
}
