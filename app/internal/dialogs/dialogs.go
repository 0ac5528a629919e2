// Package dialogs shows what lies over a screen: questions, prompts, the
// progress of long work, and toasts. All of it belongs to the UI thread.
package dialogs

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/app/internal/uithread"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Kind is a dialog's name in the event log.
type Kind string

const (
	questionKind Kind = "question"
	promptKind   Kind = "prompt"
	progressKind Kind = "progress"
)

// Config connects dialogs to the window.
type Config struct {
	Speaker ui.Speaker
	Thread  *uithread.Thread
	Devices *ui.Devices
	// Focus gives a text field Fyne's focus.
	Focus func(fyne.Focusable)
	// Opened and Closed report a dialog's coming and going, and Resized that
	// it needs to be laid out again.
	Opened          func(Kind)
	Closed, Resized func()
}

// Dialogs implements [ui.Dialogs].
type Dialogs struct {
	config Config
	shown  *dialog
	// waiting is what background work has to show once no dialog is open.
	waiting []func()
}

// dialog is a card above a dimmed screen.
type dialog struct {
	kind  Kind
	scrim *kit.Scrim
	card  *kit.Panel
	menu  *kit.Menu
	// onPad, if set, takes a gamepad's commands in place of the menu.
	onPad func(input.Command)
	// suitDevice, if set, shows what the device that was used last needs.
	suitDevice func()
	// onClose, if set, is called however the dialog goes.
	onClose func()
}

// New returns dialogs of which none is open.
func New(config Config) *Dialogs { return &Dialogs{config: config} }

// IsOpen reports whether a dialog has the player's input.
func (d *Dialogs) IsOpen() bool { return d.shown != nil }

// Objects returns what is to be drawn, from the bottom up.
func (d *Dialogs) Objects() []fyne.CanvasObject {
	if d.shown == nil {
		return nil
	}
	return []fyne.CanvasObject{d.shown.scrim, d.shown.card}
}

// Arrange lays the open dialog, if any, over a box.
func (d *Dialogs) Arrange(box kit.Box) {
	if d.shown == nil {
		return
	}
	box.Place(d.shown.scrim)
	box = box.Inset(kit.Dp(6), kit.Dp(6))
	width := min(box.W, kit.Dp(kit.PanelWidth+20))
	card := box.Centered(width, min(d.shown.card.HeightFor(width), box.H))
	if d.shown.kind == promptKind {
		card.Y = box.Y + (card.Y-box.Y)/4 // clear of a soft keyboard
	}
	card.Place(d.shown.card)
}

// Handle gives a command to the open dialog, and reports whether it was used.
func (d *Dialogs) Handle(command input.Command) bool {
	if command.Leaves() {
		d.Close()
		return true
	}
	if command.Pad != input.NoPad && d.shown.onPad != nil {
		d.shown.onPad(command)
		return true
	}
	// A card that has yet to appear must not be answered.
	return d.shown.card.Visible() && ui.MenuCommand(d.shown.menu, command)
}

// DeviceChanged is called when the player has taken up another kind of device.
func (d *Dialogs) DeviceChanged() {
	if d.shown != nil && d.shown.suitDevice != nil {
		d.shown.suitDevice()
		d.config.Resized()
	}
}

// Close dismisses the open dialog, if there is one.
func (d *Dialogs) Close() {
	if d.shown == nil {
		return
	}
	d.replace(nil)
	d.config.Closed()
	if len(d.waiting) > 0 {
		d.config.Thread.Post(d.showWaiting) // after the answer has acted, which may open another dialog
	}
}

// WhenFree implements [ui.Dialogs].
func (d *Dialogs) WhenFree(show func()) {
	d.waiting = append(d.waiting, show)
	d.showWaiting()
}

func (d *Dialogs) showWaiting() {
	for d.shown == nil && len(d.waiting) > 0 {
		show := d.waiting[0]
		d.waiting = d.waiting[1:]
		show()
	}
}

// Tell implements [ui.Dialogs].
func (d *Dialogs) Tell(title, text msg.Text) {
	d.WhenFree(func() { d.Ask(ui.Question{Title: title, Text: text, Answers: []ui.Answer{{Label: msg.CommonOk()}}}) })
}

// Ask implements [ui.Dialogs].
func (d *Dialogs) Ask(question ui.Question) {
	content := []fyne.CanvasObject{
		kit.NewParagraph(kit.Heading, question.Title),
		kit.NewParagraph(kit.Body.In(kit.Muted), question.Text),
		kit.Tall(0),
	}
	for i, answer := range question.Answers {
		button := kit.NewButton(answer.Label, func() {
			d.Close()
			if answer.Do != nil {
				answer.Do()
			}
		})
		if i == 0 {
			button.Primary()
		}
		content = append(content, button)
	}
	d.open(d.newDialog(questionKind, content...))
}

// dimming is how opaque the scrim under a card is.
const dimming = 0.82

func (d *Dialogs) newDialog(kind Kind, content ...fyne.CanvasObject) *dialog {
	menu := ui.NewMenu(d.config.Speaker, content...)
	return &dialog{kind: kind, scrim: kit.NewScrim(dimming), card: kit.NewPanel(menu), menu: menu}
}

func (d *Dialogs) open(next *dialog) {
	d.replace(next)
	d.config.Opened(next.kind)
}

func (d *Dialogs) replace(next *dialog) {
	was := d.shown
	if d.shown = next; was != nil && was.onClose != nil {
		was.onClose()
	}
}
