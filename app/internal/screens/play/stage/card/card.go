// Package card shows what lies over the board while a game stands still: the
// pause menu, and the result of a game or a round.
package card

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	emblemSide              = 64
	crestWidth, crestHeight = 200, 78
	// overhang is how far an emblem stands above its card.
	overhang = 30
	// primaryHeight is that of the large button.
	primaryHeight = 58
)

// Card is what a card says and offers, from the top down. Any part may be left out.
type Card struct {
	// Emblem stands on the card's upper edge. It draws within one unit.
	Emblem func(*paint.Pen)
	// Crest is a wider picture in the emblem's place.
	Crest fyne.CanvasObject
	Title msg.Text
	Score *Score
	Note  msg.Text
	// Rows come before the buttons.
	Rows []fyne.CanvasObject
	// Primary is the large button, and has the focus at first.
	Primary *kit.Button
	// Others are rows of small buttons.
	Others [][]*kit.Button
}

// content lays a card out as a menu. A compact one saves height.
func (c Card) content(compact bool) []fyne.CanvasObject {
	var head []fyne.CanvasObject
	switch {
	case compact:
	case c.Crest != nil:
		head = append(head, kit.Tall(crestHeight/2-12))
	case c.Emblem != nil:
		head = append(head, kit.Tall(emblemSide-overhang-12))
	}
	title := kit.Heading
	if c.Score != nil {
		title = kit.Font{Size: 17, Bold: true, Align: fyne.TextAlignCenter}
	}
	head = append(head, kit.NewParagraph(title, c.Title))
	if c.Score != nil {
		head = append(head, c.Score.lines(compact)...)
	}
	if !c.Note.IsEmpty() {
		head = append(head, ui.Note(c.Note))
	}

	content := append([]fyne.CanvasObject{kit.Lines(head...)}, c.Rows...)
	switch {
	case c.Primary == nil:
	case compact:
		content = append(content, c.Primary.Primary())
	default:
		content = append(content, kit.Tall(primaryHeight, c.Primary.Primary()))
	}
	for _, buttons := range c.Others {
		row := kit.Row()
		for _, button := range buttons {
			row.Objects = append(row.Objects, button)
		}
		content = append(content, row)
	}
	return content
}
