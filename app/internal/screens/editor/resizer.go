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

// resizer is the card that chooses a size. Nothing is cut off until it is
// confirmed, and that is one step to undo.
type resizer struct {
	scrim *kit.Scrim
	card  *kit.Panel
	menu  *kit.Menu
}

func (r *resizer) arrange(box kit.Box) {
	box.Place(r.scrim)
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	width := min(box.W, kit.Dp(kit.PanelWidth))
	box.Centered(width, min(box.H, r.card.HeightFor(width))).Place(r.card)
}

func (s *screen) openResizer() {
	s.draft.Commit()
	menu, choice := ui.NewMenu(s.host), storage.Choice{Size: s.draft.Size()}
	sizes := setupform.Form{Host: s.host, Get: func() storage.Choice { return choice }, Set: func(changed storage.Choice) {
		choice = changed
		menu.Refresh()
	}}
	resize := func() {
		s.report(s.draft.Resize(choice.Size))
		s.closeResizer()
	}
	heading := kit.Lines(kit.NewLine(kit.Heading, msg.TODO("Map size")), ui.Note(msg.TODO("It changes at the right and the bottom.")))
	menu.Set(slices.Concat([]fyne.CanvasObject{heading}, sizes.Size(), []fyne.CanvasObject{
		kit.Row(kit.NewButton(msg.TODO("Resize"), resize), kit.NewButton(msg.TODO("Cancel"), s.closeResizer)),
	})...)
	s.resizer = &resizer{kit.NewScrim(0.82), kit.NewPanel(menu), menu}
	s.content.Objects = append(s.content.Objects, s.resizer.scrim, s.resizer.card)
	s.content.Refresh()
}

func (s *screen) closeResizer() {
	s.content.Remove(s.resizer.card)
	s.content.Remove(s.resizer.scrim)
	s.resizer = nil
	s.changed()
	s.content.Refresh()
}
