package versussetup

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/lineup"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/sounds"
)

// keyTest lets each player find their snake and try their keys.
type keyTest struct {
	*ui.Page
	seating
	cards []*keyCard
}

// keyCard shows one player's snake, and the keys that they have tried.
type keyCard struct {
	picture fyne.CanvasObject
	last    engine.Direction
	tried   map[engine.Direction]bool
}

// NewKeyTest returns the screen on which players try their keys.
func NewKeyTest(host ui.Host, options ui.Options, people *lineup.Lineup) ui.Screen {
	o := options.Options()
	count := max(o.Versus.Humans, 2)
	k := &keyTest{Page: ui.NewPage(host, msg.SetupTryKeys()), seating: seating{host, options, people}}
	style := lineup.Style(ui.StyleOf(o), o.Party, count)
	content := []fyne.CanvasObject{ui.Note(msg.SetupTryKeysHint())}
	for n, player := range lineup.Names(o.Party, count) {
		card := &keyCard{last: engine.Right, tried: map[engine.Direction]bool{}}
		card.picture = kit.NewDrawing(func(p *paint.Pen) { card.draw(p, style.Snakes[n]) })
		k.cards = append(k.cards, card)
		name := kit.NewLine(kit.Font{Size: 15, Bold: true, Align: fyne.TextAlignCenter}, msg.Join(player, k.controls(n, count)))
		content = append(content, kit.NewPanel(kit.Lines(name, kit.Tall(38, card.picture))))
	}
	k.Menu.Set(append(content, kit.NewButton(msg.CommonDone(), host.Back).Primary())...)
	return k
}

func (k *keyTest) Handle(command input.Command) bool {
	seat, seated := k.lineup.Steerer(command, k.lineup.KeySeats(len(k.cards)), len(k.cards))
	if command.Direction == engine.Straight || !seated {
		// Letters beside a player's keys must not close the screen on everyone.
		return command.Shortcut || k.Page.Handle(command)
	}
	if card := k.cards[seat]; !command.Repeat {
		card.last, card.tried[command.Direction] = command.Direction, true
		card.picture.Refresh()
		k.host.Sound(sounds.Move)
	}
	return true
}

func (card *keyCard) draw(p *paint.Pen, snake paint.SnakeStyle) {
	const cell, pitch = 0.66, 0.95
	colors := kit.Colors()
	p.Placed(paint.Point{X: -2.1}, 0, cell, func() { p.SampleSnake(snake, 4, card.last, colors) })
	for i, action := range input.Steering(0) {
		d, at := action.Direction(), paint.Point{X: pitch * float64(i)}
		fill, ink := colors.Background, colors.Muted
		switch {
		case card.tried[d] && d == card.last:
			fill, ink = colors.Accent, colors.OnAccent
		case card.tried[d]:
			fill, ink = paint.Mix(fill, colors.Accent, 0.3), colors.Text
		}
		p.Box(at, 0.84, 0.84, 0.2).Fill(fill)
		p.Placed(at, 0, 0.5, func() { kit.Chevron(d)(p) })
		p.Fill(ink)
	}
}
