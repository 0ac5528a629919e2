package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/setupform"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage"
)

// sizeCard chooses a size. Nothing is cut off until it is confirmed, and that
// is one step to undo.
type sizeCard struct {
	scrim *kit.Scrim
	panel *kit.Panel
	menu  *kit.Menu
}

func newSizeCard(host ui.Host, size engine.Size, resize func(engine.Size), cancel func()) *sizeCard {
	menu, choice := ui.NewMenu(host), storage.Choice{Size: size}
	form := setupform.Form{Host: host, Get: func() storage.Choice { return choice }, Set: func(changed storage.Choice) {
		choice = changed
		menu.Refresh()
	}}
	heading := kit.Lines(kit.NewLine(kit.Heading, msg.EditorSizeTitle()), ui.Note(msg.EditorSizeHint()))
	menu.Set(slices.Concat([]fyne.CanvasObject{heading}, form.Size(), []fyne.CanvasObject{
		kit.Row(kit.NewButton(msg.EditorResize(), func() { resize(choice.Size) }).Primary(), kit.NewButton(msg.CommonCancel(), cancel)),
	})...)
	return &sizeCard{kit.NewScrim(0.82), kit.NewPanel(menu), menu}
}

func (c *sizeCard) arrange(box kit.Box) {
	box.Place(c.scrim)
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	width := min(box.W, kit.Dp(kit.PanelWidth))
	box.Centered(width, min(box.H, c.panel.HeightFor(width))).Place(c.panel)
}

func (s *screen) openSizeCard() {
	s.draft.Commit()
	s.sizeCard = newSizeCard(s.host, s.draft.Size(), func(size engine.Size) {
		s.report(s.draft.Resize(size))
		s.closeSizeCard()
	}, s.closeSizeCard)
	s.content.Objects = append(s.layout.objects(), s.sizeCard.scrim, s.sizeCard.panel)
	s.content.Refresh()
}

func (s *screen) closeSizeCard() {
	s.sizeCard, s.content.Objects = nil, s.layout.objects()
	s.changed()
	s.content.Refresh()
}
