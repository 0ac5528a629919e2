package menu

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// newTitle returns the game's name above a snake on its way to a meal.
func newTitle(style func() paint.Style) fyne.CanvasObject {
	// These are multiples of the letters' size.
	const width, wordHeight, snakeHeight = 4.7, 1.1, 1.25
	word := new(kit.Line)
	banner := kit.NewDrawing(func(p *paint.Pen) { p.Banner(style()) })
	return kit.Arranged(func(box kit.Box) {
		size := min(box.H/(wordHeight+snakeHeight)/1.06, box.W/width/1.16)
		box = box.Centered(size*width, size*(wordHeight+snakeHeight))
		font := kit.Font{Size: size / kit.Dp(1), Bold: true, Align: fyne.TextAlignCenter}
		font.Write(word, msg.MenuTitle().String(), box.CutTop(size*wordHeight))
		box.Place(banner)
	}, word, banner)
}
