package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// menuMargin leaves room for the focus ring inside the scrolling area.
const menuMargin = ringReach + 2

// footerGap sets a footer apart from the content and the edge of the window.
const footerGap = 3

// Menu is a column of content that scrolls if it must, with one item in focus.
type Menu struct {
	widget.BaseWidget
	// OnMove and OnChoose report what the player does, for sounds.
	OnMove, OnChoose func()

	column   *fyne.Container
	footer   *fyne.Container
	scroll   *container.Scroll
	scrolled scrolledLayout
	onPanel  bool
	focus    Item
}

// NewMenu returns a menu of content, in which the first item has the focus.
func NewMenu(content ...fyne.CanvasObject) *Menu {
	m := &Menu{column: Column(), footer: Column(), OnMove: func() {}, OnChoose: func() {}}
	m.scroll = container.NewVScroll(container.New(&m.scrolled, m.column))
	m.scroll.OnScrolled = func(fyne.Position) { ControlsChanged() }
	m.ExtendBaseWidget(m)
	m.Set(content...)
	return m
}

// Set replaces the content. The focus stays on the item of the same ID if
// there is one, and otherwise at the same place in the order.
func (m *Menu) Set(content ...fyne.CanvasObject) { m.SetWithFooter(content) }

// SetWithFooter is [Menu.Set] with a footer, which stays in sight under the
// content while that scrolls.
func (m *Menu) SetWithFooter(content []fyne.CanvasObject, footer ...fyne.CanvasObject) {
	was, place := m.focus, max(slices.Index(m.Items(), m.focus), 0)
	m.column.Objects, m.footer.Objects = content, footer
	items := m.Items()
	for _, item := range items {
		item.base().menu = m
	}
	if was != nil {
		same := func(item Item) bool { return item.ID() == was.ID() && (was.ID() != "" || item.Label() == was.Label()) }
		if at := slices.IndexFunc(items, same); at >= 0 && (place >= len(items) || !same(items[place])) {
			place = at
		}
	}
	if len(items) == 0 {
		m.setFocus(nil)
	} else {
		m.setFocus(items[min(place, len(items)-1)])
	}
	m.Refresh()
}

// Items returns the items on show, in reading order.
func (m *Menu) Items() []Item { return slices.Concat(m.rows()...) }

func (m *Menu) rows() [][]Item { return append(rowsOf(m.column), rowsOf(m.footer)...) }

// Children implements [Parent].
func (m *Menu) Children() []fyne.CanvasObject { return []fyne.CanvasObject{m.scroll, m.footer} }

// HeightFor returns the height at which the menu need not scroll.
func (m *Menu) HeightFor(width float32) float32 {
	return heightWithMargin(m.column, width) + m.footerHeight(width)
}

func heightWithMargin(object fyne.CanvasObject, width float32) float32 {
	return HeightFor(object, width-2*Dp(menuMargin)) + 2*Dp(menuMargin)
}

func (m *Menu) footerHeight(width float32) float32 {
	if len(m.footer.Objects) == 0 {
		return 0
	}
	return heightWithMargin(m.footer, width) + 2*Dp(footerGap)
}

// CreateRenderer implements [fyne.Widget].
func (m *Menu) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Widget: m, Parts: m.Children(), Arrange: func(size fyne.Size) {
		box := BoxOf(size)
		if len(m.footer.Objects) > 0 {
			box.H = min(box.H, m.HeightFor(box.W))
			box.CutBottom(m.footerHeight(box.W)).Inset(Dp(menuMargin), Dp(menuMargin+footerGap)).Place(m.footer)
			size.Height = box.H
		}
		resized := size != m.scroll.Size()
		m.scrolled.height = heightWithMargin(m.column, size.Width)
		m.scroll.Resize(size)
		if resized {
			m.reveal()
		}
	}}
}

// scrolledLayout lays out the scrolling content, and tells the scroller its height.
type scrolledLayout struct{ height float32 }

// MinSize rounds down, lest a rounding error bring up a scroll bar.
func (s *scrolledLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, s.height-0.1) }

func (s *scrolledLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	Box{W: size.Width, H: s.height}.Inset(Dp(menuMargin), Dp(menuMargin)).Place(objects[0])
}

// rowsOf finds the items in a tree of columns and rows.
func rowsOf(object fyne.CanvasObject) (rows [][]Item) {
	if !object.Visible() {
		return nil
	}
	switch o := object.(type) {
	case Item:
		return [][]Item{{o}}
	case *fyne.Container:
		if g, ok := o.Layout.(grid); ok {
			return g.itemRows(o.Objects, o.Size().Width)
		}
		for _, child := range o.Objects {
			rows = append(rows, rowsOf(child)...)
		}
		if _, sideBySide := o.Layout.(row); sideBySide && len(rows) > 0 {
			return [][]Item{slices.Concat(rows...)}
		}
	}
	return rows
}

// placeOf returns where an item lies, as root's parent sees it.
func placeOf(item Item, root fyne.CanvasObject) (fyne.Position, bool) {
	if root == item {
		return root.Position(), true
	}
	if group, ok := root.(*fyne.Container); ok {
		for _, child := range group.Objects {
			if place, found := placeOf(item, child); found {
				return root.Position().Add(place), true
			}
		}
	}
	return fyne.Position{}, false
}
