package editor

import "github.com/snake/snake/internal/kit"

// card is a menu that lies over the editor, and takes its keys.
type card struct {
	scrim *kit.Scrim
	panel *kit.Panel
	menu  *kit.Menu
	// update, if set, fills the menu again when the editor comes back into view.
	update func()
}

func newCard(menu *kit.Menu) *card {
	return &card{scrim: kit.NewScrim(0.82), panel: kit.NewPanel(menu), menu: menu}
}

func (c *card) arrange(box kit.Box) {
	box.Place(c.scrim)
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	width := min(box.W, kit.Dp(kit.PanelWidth))
	box.Centered(width, min(box.H, c.panel.HeightFor(width))).Place(c.panel)
}

func (s *screen) openCard(c *card) {
	s.draft.Commit()
	s.card, s.content.Objects = c, append(s.layout.objects(), c.scrim, c.panel)
	s.content.Refresh()
}

func (s *screen) closeCard() {
	s.card, s.content.Objects = nil, s.layout.objects()
	s.changed()
	s.content.Refresh()
}
