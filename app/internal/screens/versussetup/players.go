package versussetup

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// players lets each person choose a name and a color.
type players struct {
	*ui.Page
	seating
}

// NewPlayers returns the screen of names and colors.
func NewPlayers(host ui.Host, options ui.Options, people *lineup.Lineup) ui.Screen {
	return &players{Page: ui.NewPage(host, msg.PartyPlayers()), seating: seating{host, options, people}}
}

func (p *players) Handle(command input.Command) bool {
	if p.join(command) {
		p.Update()
		return true
	}
	return p.Page.Handle(command)
}

func (p *players) Update() {
	style := p.style()
	var content []fyne.CanvasObject
	for n, name := range lineup.Names(p.options.Options().Party, p.people()) {
		snake := kit.NewDrawing(func(pen *paint.Pen) { pen.SampleSnake(style.Snakes[n], 7, engine.Right, style.Theme) })
		content = append(content,
			kit.Tall(32, snake),
			kit.NewButton(name, func() { p.askName(n) }).WithID(controlID("name", n)).WithIcon(icons.Head(style.Snakes[n])).WithDetail(p.controls(n, p.people())),
			ui.ShownIf(len(style.Theme.Colors()) > 1, p.colorChoice(n)))
	}
	hint := p.joinHint()
	p.Menu.SetWithFooter(append(content,
		ui.ShownIf(!hint.IsEmpty(), ui.Note(hint)),
		kit.Tall(4),
		ui.ShownIf(!p.host.Devices.Last().Touch, ui.Link(p.host, msg.SetupTryKeys(), route.KeyTest).WithIcon(icons.Keys)),
	), kit.NewButton(msg.CommonDone(), p.host.Back).Primary())
}

func controlID(what string, seat int) kit.ControlID {
	return kit.ControlID(fmt.Sprintf("party.%s%d", what, seat+1))
}

func (p *players) style() paint.Style {
	o := p.options.Options()
	return lineup.Style(ui.StyleOf(o), o.Party, p.people())
}

// askName takes an empty answer for the default name.
func (p *players) askName(seat int) {
	p.host.Prompt(ui.Prompt{
		Title: msg.CommonPlayer(msg.Number(seat + 1)), Hint: msg.PartyNameHint(), Text: p.options.Options().Party.Players[seat].Name,
		Accept: func(text string) error {
			if err := ui.CheckName(text); err != nil && storage.CleanName(text) != "" {
				return err
			}
			ui.Change(p.options, func(o *storage.Options) { o.Party.Players[seat].Name = text })
			return nil
		},
	})
}

// colors returns the color that each person's snake has now.
func (p *players) colors() []paint.Color {
	style := p.style()
	colors := make([]paint.Color, p.people())
	colors[0] = paint.Color(p.options.Options().Color) // which need not be one of the theme's
	for n := range colors {
		for _, color := range style.Theme.Colors() {
			if style.Theme.ColorsOf(color) == style.Snakes[n].Colors {
				colors[n] = color
			}
		}
	}
	return colors
}

func (p *players) colorChoice(seat int) *kit.Choice {
	value := func() msg.Text { return p.colors()[seat].Title() }
	return kit.NewChoice(msg.PartyColor(), value, func(by int) { p.stepColor(seat, by) }).WithID(controlID("color", seat))
}

// stepColor passes over other people's colors. If they have them all, it swaps with the next.
func (p *players) stepColor(seat, by int) {
	all, taken := p.style().Theme.Colors(), p.colors()
	at := max(slices.Index(all, taken[seat]), 0)
	after := func(steps int) paint.Color { return all[(at+len(all)+by*steps)%len(all)] }
	next := after(1)
	for steps := len(all) - 1; steps > 0; steps-- {
		if !slices.Contains(taken, after(steps)) {
			next = after(steps)
		}
	}
	ui.Change(p.options, func(o *storage.Options) {
		if other := slices.Index(taken, next); other >= 0 {
			o.Party.Players[other].Color = storage.ColorID(taken[seat])
		}
		o.Party.Players[seat].Color = storage.ColorID(next)
	})
}
