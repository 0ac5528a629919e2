package card

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// compactBelow is the height of window, before zoom, under which cards are compact.
const compactBelow = 600

// Layer holds the card on show, if there is one.
type Layer struct {
	host    ui.Host
	content *fyne.Container
	// changed asks for [Layer.Place] to be called.
	changed func()

	card    Card
	compact bool
	menu    *kit.Menu
	panel   *kit.Panel
	emblem  fyne.CanvasObject
	// entrance is set until a result has arrived.
	entrance *entrance
}

// NewLayer returns an empty layer. It calls changed whenever the card needs
// placing: when it comes, goes, changes or moves.
func NewLayer(host ui.Host, changed func()) *Layer {
	return &Layer{host: host, changed: changed, content: container.NewWithoutLayout()}
}

// Content returns the layer, which should cover the screen.
func (l *Layer) Content() fyne.CanvasObject { return l.content }

// IsOpen reports whether a card has the keys, though it may have yet to appear.
func (l *Layer) IsOpen() bool { return l.menu != nil }

// Guarded reports whether the last frantic keys of a game may still be coming.
func (l *Layer) Guarded() bool { return l.entrance != nil && l.entrance.waiting }

// Show shows a card at once.
func (l *Layer) Show(card Card) {
	l.open(card)
	l.restack()
}

// ShowAfter is [Layer.Show] for the end of a game, which is left in view for a
// while. Until then Enter works the card, but touches, Space and steering do not.
func (l *Layer) ShowAfter(card Card, delay time.Duration, slide bool) {
	l.open(card)
	l.entrance = startEntrance(l, delay, slide)
	l.restack()
}

// Replace changes the card on show, and leaves the focus where it is.
func (l *Layer) Replace(card Card) {
	l.card = card
	l.menu.Set(card.content(l.compact)...)
	l.restack()
}

// Dismiss takes away the card, if there is one.
func (l *Layer) Dismiss() {
	if l.IsOpen() {
		l.endEntrance()
		l.card, l.menu, l.panel, l.emblem = Card{}, nil, nil, nil
		l.restack()
	}
}

// Handle gives a command to the card, and reports whether it was used.
func (l *Layer) Handle(command input.Command) bool {
	if l.Guarded() && (command.Verb == input.ChooseOrPause || command.Verb == input.Next || command.Direction != engine.Straight) {
		return true
	}
	return l.IsOpen() && ui.MenuCommand(l.menu, command)
}

// HeightFor returns the height that the card needs at a width, in the layer's present size.
func (l *Layer) HeightFor(width float32) float32 {
	if compact := l.isLow(); compact != l.compact {
		l.compact = compact
		l.menu.Set(l.card.content(compact)...)
	}
	return l.panel.HeightFor(width) + l.overhang()
}

// Arrived returns how far the card has come, from 0 to 1.
func (l *Layer) Arrived() float32 {
	if l.entrance == nil {
		return 1
	}
	return l.entrance.share
}

// Place puts the card in a box, or as far towards it as it has come.
func (l *Layer) Place(box kit.Box) {
	window := kit.BoxOf(l.content.Size())
	if l.entrance != nil {
		window.Place(l.entrance.guard)
		box.Y += (1 - l.entrance.share) * (window.H - box.Y)
		if l.entrance.waiting {
			box.Y += window.H // a phone also shows a margin beyond the window
		}
	}
	width, height := kit.Dp(emblemSide), kit.Dp(emblemSide)
	if l.card.Crest != nil {
		width, height = kit.Dp(crestWidth), kit.Dp(crestHeight)
	}
	if l.compact {
		height = l.overhang() + kit.Dp(14) // which the card's padding leaves free
	}
	kit.Box{X: box.X + (box.W-width)/2, Y: box.Y, W: width, H: height}.Place(l.emblem)
	kit.ShowIf(l.overhang() > 0, l.emblem)
	box.CutTop(l.overhang())
	box.Place(l.panel)
}

func (l *Layer) isLow() bool { return l.content.Size().Height < kit.Dp(compactBelow) }

func (l *Layer) overhang() float32 {
	switch {
	case l.card.Crest != nil && l.compact:
		return kit.Dp(overhang)
	case l.card.Crest != nil:
		return kit.Dp(crestHeight / 2)
	case l.card.Emblem == nil || l.compact:
		return 0
	default:
		return kit.Dp(overhang)
	}
}

func (l *Layer) open(card Card) {
	l.endEntrance()
	l.host.Keyboard.IgnoreHeld()
	l.card, l.compact = card, l.isLow()
	l.menu = ui.NewMenu(l.host, card.content(l.compact)...)
	l.panel = kit.NewPanel(l.menu)
	l.emblem = kit.NewDrawing(func(pen *paint.Pen) {
		if l.card.Emblem != nil {
			l.card.Emblem(pen)
		}
	})
	if card.Crest != nil {
		l.emblem = card.Crest
	}
	if card.Primary != nil {
		l.menu.Focus(card.Primary)
	}
}

func (l *Layer) endEntrance() {
	if l.entrance != nil {
		l.entrance.stop()
		l.entrance = nil
	}
}

func (l *Layer) restack() {
	l.content.Objects = nil
	if l.IsOpen() {
		l.content.Objects = []fyne.CanvasObject{l.panel, l.emblem}
	}
	if l.entrance != nil {
		l.content.Objects = append(l.content.Objects, l.entrance.guard)
	}
	l.changed()
	l.content.Refresh()
	kit.ControlsChanged()
}
