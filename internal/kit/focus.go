package kit

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
)

// Focused returns the item in focus, or nil if the menu has none.
func (m *Menu) Focused() Item { return m.focus }

// Focus moves the focus to an item of the menu, and scrolls to it.
func (m *Menu) Focus(item Item) {
	m.setFocus(item)
	m.reveal()
}

// Choose activates the item in focus.
func (m *Menu) Choose() {
	if m.focus != nil {
		m.OnChoose()
		use(m.focus)
	}
}

// Steer changes the focused item's value, or else moves the focus. Past the
// last item it scrolls through whatever remains, and then goes round.
func (m *Menu) Steer(d engine.Direction) {
	dx, dy := d.Delta()
	if dx != 0 && m.focus != nil && m.focus.adjust(dx) {
		m.OnMove()
		return
	}
	rows := m.rows()
	r := slices.IndexFunc(rows, func(items []Item) bool { return slices.Contains(items, m.focus) })
	atEnd := r < 0 || r+dy < 0 || r+dy >= len(rows)
	if atEnd && m.scrollTo(m.scroll.Offset.Y+float32(dy)*m.Size().Height/2) || r < 0 {
		return
	}
	items := rows[(r+dy+len(rows))%len(rows)]
	next := m.inLine(items)
	if dx != 0 {
		at := slices.Index(items, m.focus) + dx
		next = items[(at+len(items))%len(items)]
		if across := m.across(dx); across != nil && (at < 0 || at == len(items)) {
			next = across
		}
	}
	if next != m.focus {
		m.Focus(next)
		m.OnMove()
	}
}

// inLine returns the item of a row that begins most nearly where the focus does.
func (m *Menu) inLine(row []Item) Item {
	from, _ := placeOf(m.focus, m.column)
	distance := func(item Item) float32 {
		place, _ := placeOf(item, m.column)
		return max(place.X-from.X, from.X-place.X)
	}
	return slices.MinFunc(row, func(a, b Item) int { return cmp.Compare(distance(a), distance(b)) })
}

// Next moves the focus on in reading order, as Tab does.
func (m *Menu) Next() {
	if items := m.Items(); len(items) > 1 {
		m.Focus(items[(slices.Index(items, m.focus)+1)%len(items)])
		m.OnMove()
	}
}

func (m *Menu) setFocus(item Item) {
	was := m.focus
	m.focus = item
	for _, changed := range []Item{was, item} {
		if changed != nil {
			changed.base().focused = changed == item
			changed.Refresh()
		}
	}
}

// reveal scrolls the focus into view, with a glimpse of its neighbours.
func (m *Menu) reveal() {
	place, scrolls := placeOf(m.focus, m.column)
	if !scrolls || m.scroll.Size().Height <= 0 {
		return
	}
	top, view, height := place.Y, m.scroll.Size().Height, m.focus.Size().Height
	glimpse := max(0, min(Dp(TouchSize), (view-height)/2))
	offset := min(max(m.scroll.Offset.Y, top+height+glimpse-view), top-glimpse)
	if slices.Index(m.Items(), m.focus) == 0 && top+height <= view {
		offset = 0
	}
	m.scrollTo(offset)
}

// scrollTo reports whether the content moved.
func (m *Menu) scrollTo(offset float32) bool {
	offset = max(0, min(offset, m.scrolled.height-m.scroll.Size().Height))
	if moved := offset - m.scroll.Offset.Y; moved > -0.5 && moved < 0.5 {
		return false
	}
	m.scroll.ScrollToOffset(fyne.NewPos(0, offset))
	return true
}
