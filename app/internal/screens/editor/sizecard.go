package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// openSizeCard chooses a size. Nothing is cut off until it is confirmed, and
// that is one step to undo.
func (s *screen) openSizeCard() {
	menu, choice := ui.NewMenu(s.host), storage.Choice{Size: s.draft.Size()}
	form := setupform.Form{Host: s.host, Get: func() storage.Choice { return choice }, Set: func(changed storage.Choice) {
		choice = changed
		menu.Refresh()
	}}
	resize := func() {
		s.report(s.draft.Resize(choice.Size))
		s.closeCard()
	}
	heading := kit.Lines(kit.NewLine(kit.Heading, msg.EditorSizeTitle()), ui.Note(msg.EditorSizeHint()))
	menu.Set(slices.Concat([]fyne.CanvasObject{heading}, form.Size(), []fyne.CanvasObject{
		kit.Row(kit.NewButton(msg.EditorResize(), resize).Primary(), kit.NewButton(msg.CommonCancel(), s.closeCard)),
	})...)
	s.openCard(newCard(menu))
}
