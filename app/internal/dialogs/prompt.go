package dialogs

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/explain"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// Prompt implements [ui.Dialogs].
func (d *Dialogs) Prompt(prompt ui.Prompt) {
	field := kit.NewField(prompt.Text)
	problem := kit.NewParagraph(kit.Caption.In(kit.Danger), msg.Text{})
	problem.Hide()
	letters := newLetterBoard(field)
	this := d.newDialog(promptKind)
	accept := func() {
		err := prompt.Accept(field.Text)
		switch {
		case d.shown != this: // accepting led elsewhere
		case err == nil:
			d.Close()
		default:
			problem.Set(explain.Error(err))
			problem.Show()
			this.menu.Refresh()
			d.config.Resized()
			d.config.Focus(field)
		}
	}
	field.Numeric, field.OnCancel, field.OnSubmitted = prompt.Numeric, d.Close, func(string) { accept() }
	heading, fieldRow := kit.Lines(kit.NewLine(kit.Heading, prompt.Title), ui.Note(prompt.Hint)), kit.Tall(kit.TouchSize+2, field)
	buttons := kit.Row(kit.NewButton(msg.CommonOk(), accept).Primary(), kit.NewButton(msg.CommonCancel(), d.Close))
	this.suitDevice = func() {
		// Beside the letters, a button in focus would promise that A presses it.
		byPad := d.config.Devices.Last().IsPad()
		kit.ShowIf(byPad, letters.content)
		kit.ShowIf(!byPad, buttons)
		this.menu.Set(heading, fieldRow, problem, letters.content, buttons)
	}
	this.suitDevice()
	this.onPad = func(command input.Command) {
		switch {
		case !letters.content.Visible(): // the first press only brings the letters
		case command.Verb == input.Pause:
			accept()
		case letters.handle(command):
			d.config.Speaker.Sound(sounds.Move)
		}
	}
	d.open(this)
	// Not at once: the rest of the key that opened the prompt would be typed into it.
	d.config.Thread.Post(func() {
		if d.shown == this {
			d.config.Focus(field)
			field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	})
}
