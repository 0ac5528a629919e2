package play

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// Sizes before zoom.
const (
	captionHeight    = 22
	narrowestCaption = 96
)

// caption says what game this is: on a line below the board or, where height
// is short, in a column beside it.
type caption struct {
	line, wrapped *kit.Text
	column        *fyne.Container
}

func newCaption() *caption {
	c := &caption{line: kit.NewLine(kit.Caption, msg.Text{}), wrapped: kit.NewParagraph(kit.Caption.Aligned(fyne.TextAlignLeading), msg.Text{})}
	c.column = kit.Arranged(c.arrangeColumn, c.wrapped)
	return c
}

func (c *caption) set(text string) { c.setEach(text, text) }

func (c *caption) setEach(line, column string) {
	c.line.Set(msg.TODO(line))
	if column != c.wrapped.String() {
		c.wrapped.Set(msg.TODO(column))
		c.arrangeColumn(kit.BoxOf(c.column.Size()))
	}
}

func (c *caption) arrangeColumn(box kit.Box) {
	fits := box.W >= kit.Dp(narrowestCaption) && c.wrapped.HeightFor(box.W) <= box.H
	if kit.ShowIf(fits, c.wrapped); fits {
		box.CutTop(c.wrapped.HeightFor(box.W)).Place(c.wrapped)
	}
}

func (c *caption) placeBelow(box kit.Box) {
	box.Place(c.line)
	c.show(true, false)
}

func (c *caption) placeBeside(box kit.Box) {
	box.Place(c.column)
	c.show(false, true)
}

func (c *caption) hide() { c.show(false, false) }

func (c *caption) show(line, column bool) {
	kit.ShowIf(line, c.line)
	kit.ShowIf(column, c.column)
}
