package ui

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// Sizes before zoom.
const (
	headerHeight = 62
	// MenuWidth is the most that a column of buttons should take.
	MenuWidth = 420
	// An aside goes beside the menu in a window at least this wide.
	besideWidth = 540
	// wideWidth is the most that two columns, or a menu and its aside, should take.
	wideWidth = 940
)

// Page is the usual screen: a title and a way back, above a menu.
type Page struct {
	Menu *kit.Menu

	title   *kit.Text
	back    *kit.Button
	aside   fyne.CanvasObject
	content *fyne.Container
	// showcase gives the aside all the height that the menu does not need.
	showcase bool
	wide     bool
}

// NewPage returns a page with an empty menu.
func NewPage(host Host, title msg.Text) *Page {
	p := &Page{Menu: NewMenu(host), title: kit.NewLine(kit.Heading, title)}
	p.back = kit.NewIconButton(msg.CommonBack(), kit.Chevron(engine.Left), func() {
		host.Sound(sounds.Choose)
		host.Back()
	})
	p.content = kit.Arranged(p.arrange, p.back, p.title, p.Menu)
	return p
}

// SetTitle changes the title.
func (p *Page) SetTitle(title msg.Text) { p.title.Set(title) }

// SetAside adds a preview that stays in sight while the menu scrolls.
func (p *Page) SetAside(aside fyne.CanvasObject) {
	p.aside = aside
	p.content.Add(aside)
}

// SetShowcase is [Page.SetAside] for a short menu, whose preview matters most.
func (p *Page) SetShowcase(aside fyne.CanvasObject) {
	p.showcase = true
	p.SetAside(aside)
}

// Widen gives the menu room for [kit.Columns] in a wide window.
func (p *Page) Widen() { p.wide = true }

// Content implements [Screen].
func (p *Page) Content() fyne.CanvasObject { return p.content }

// Handle implements [Screen].
func (p *Page) Handle(command input.Command) bool { return MenuCommand(p.Menu, command) }

func (p *Page) arrange(box kit.Box) {
	beside := p.aside != nil && box.W >= kit.Dp(besideWidth) && (!p.showcase || box.W > box.H)
	width := kit.Dp(MenuWidth)
	if beside || p.wide && kit.FitsColumns(box.W-kit.Dp(20)) {
		width = kit.Dp(wideWidth)
	}
	box = box.Centered(min(box.W-kit.Dp(8), width), min(box.H, kit.Dp(820)))

	header := box.CutTop(kit.Dp(headerHeight)).Inset(kit.Dp(6), 0)
	side := kit.Dp(kit.TouchSize)
	header.CutLeft(side).Centered(side, side).Place(p.back)
	header.CutRight(side)
	header.Inset(kit.Dp(4), 0).Place(p.title)

	switch {
	case beside:
		aside := box.CutRight(box.W*0.42).Inset(kit.Dp(8), kit.Dp(6))
		aside.H = min(aside.H, aside.W+kit.Dp(110))
		aside.Place(p.aside)
	case p.aside != nil:
		height := min(box.H*0.25, kit.Dp(170))
		if p.showcase {
			height = min(max(height, box.H-p.Menu.HeightFor(box.W)), box.W+kit.Dp(40))
		} else if spare := box.H - p.Menu.HeightFor(box.W); spare > height*0.7 {
			height = min(height, spare) // a smaller preview is better than scrolling
		}
		box.CutTop(height).Inset(kit.Dp(6), kit.Dp(3)).Place(p.aside)
	}
	box.Place(p.Menu)
}
