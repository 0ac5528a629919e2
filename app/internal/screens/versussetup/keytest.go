package versussetup

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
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
	host  ui.Host
	hands []*hand
}

// hand is one player's card.
type hand struct {
	picture fyne.CanvasObject
	last    engine.Direction
	tried   map[engine.Direction]bool
}

// NewKeyTest returns the screen on which players try their keys.
func NewKeyTest(host ui.Host, options ui.Options) ui.Screen {
	o := options.Options()
	people := max(o.Versus.Humans, 2)
	k := &keyTest{Page: ui.NewPage(host, msg.TODO("Try your keys")), host: host}
	style, bindings := ui.StyleOf(o).WithPeople(people), ui.BindingsOf(o)
	content := []fyne.CanvasObject{ui.Note(msg.TODO("Press your four keys, all players at once. Some keyboards drop keys when many are held."))}
	for n := range people {
		h := &hand{last: engine.Right, tried: map[engine.Direction]bool{}}
		h.picture = kit.NewDrawing(func(p *paint.Pen) { h.draw(p, style.Snakes[n]) })
		k.hands = append(k.hands, h)
		name := kit.NewLine(kit.Font{Size: 15, Bold: true, Align: fyne.TextAlignCenter}, msg.Join(msg.TODO(fmt.Sprintf("Player %d", n+1)), bindings.KeySetName(n)))
		content = append(content, kit.NewPanel(kit.Lines(name, kit.Tall(38, h.picture))))
	}
	k.Menu.Set(append(content, kit.NewButton(msg.TODO("Done"), host.Back))...)
	return k
}

func (k *keyTest) Handle(command input.Command) bool {
	if command.Direction == engine.Straight || command.Player >= len(k.hands) {
		// Letters beside a player's keys must not close the screen on everyone.
		return command.Shortcut || k.Page.Handle(command)
	}
	if h := k.hands[command.Player]; !command.Repeat {
		h.last, h.tried[command.Direction] = command.Direction, true
		h.picture.Refresh()
		k.host.Sound(sounds.Move)
	}
	return true
}

func (h *hand) draw(p *paint.Pen, outfit paint.SnakeStyle) {
	const cell, pitch = 0.66, 0.95
	colors := kit.Colors()
	p.Placed(paint.Point{X: -2.1}, 0, cell, func() { p.SampleSnake(outfit, 4, h.last, colors) })
	for i, action := range input.Steering(0) {
		d, at := action.Direction(), paint.Point{X: pitch * float64(i)}
		slab, ink := colors.Background, colors.Muted
		switch {
		case h.tried[d] && d == h.last:
			slab, ink = colors.Accent, colors.OnAccent
		case h.tried[d]:
			slab, ink = paint.Mix(slab, colors.Accent, 0.3), colors.Text
		}
		p.Box(at, 0.84, 0.84, 0.2).Fill(slab)
		p.Placed(at, 0, 0.5, func() { kit.Chevron(d)(p) })
		p.Fill(ink)
	}
}
