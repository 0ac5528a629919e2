package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/route"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// NewMenu returns a menu that makes the usual sounds.
func NewMenu(speaker Speaker, content ...fyne.CanvasObject) *kit.Menu {
	menu := kit.NewMenu(content...)
	menu.OnMove = func() { speaker.Sound(sounds.Move) }
	menu.OnChoose = func() { speaker.Sound(sounds.Choose) }
	return menu
}

// MenuCommand works a menu by a command, and reports whether it used it.
func MenuCommand(menu *kit.Menu, command input.Command) bool {
	switch {
	case command.Heading() != engine.Straight:
		menu.Steer(command.Heading())
	case command.Verb == input.Choose, command.Verb == input.ChooseOrPause:
		menu.Choose()
	case command.Verb == input.Next:
		menu.Next()
	default:
		return false
	}
	menu.ShowFocus()
	return true
}

// Link returns a button that opens a screen.
func Link(host Host, label msg.Text, to route.Route) *kit.Button {
	return kit.NewButton(label, func() { host.Open(to) })
}

// Section returns the heading of a part of a menu.
func Section(title msg.Text) fyne.CanvasObject {
	return kit.Lines(kit.Tall(6), kit.NewLine(kit.Section, msg.Verbatim(" "+title.String())))
}

// Note returns quiet text that wraps.
func Note(text msg.Text) *kit.Text { return kit.NewParagraph(kit.Caption, text) }
