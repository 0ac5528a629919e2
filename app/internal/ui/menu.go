package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/sounds"
)

// NewMenu returns a menu that makes the usual sounds.
func NewMenu(host Host, content ...fyne.CanvasObject) *kit.Menu {
	menu := kit.NewMenu(content...)
	menu.OnMove = func() { host.Sound(sounds.Move) }
	menu.OnChoose = func() { host.Sound(sounds.Choose) }
	return menu
}

// MenuKey works a menu by keyboard, and reports whether it used the command.
func MenuKey(menu *kit.Menu, command input.Command) bool {
	switch {
	case command.Heading() != engine.Straight:
		menu.Steer(command.Heading())
	case command.Verb == input.Choose, command.Verb == input.Space:
		menu.Choose()
	case command.Verb == input.Next:
		menu.Next()
	default:
		return false
	}
	return true
}

// Link returns a button that opens a screen.
func Link(host Host, label string, to route.Route) *kit.Button {
	return kit.NewButton(label, func() { host.Open(to) })
}

// Section returns the heading of a part of a menu.
func Section(title string) fyne.CanvasObject {
	return kit.Lines(kit.Tall(6), kit.NewLine(kit.Section, " "+title))
}

// Note returns quiet text that wraps.
func Note(text string) *kit.Text { return kit.NewParagraph(kit.Caption, text) }
