package menu

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// name has hair spaces between its letters, since Fyne has no letter spacing.
const name = "S\u200aN\u200aA\u200aK\u200aE"

// newTitle returns the game's name above a snake on its way to a meal.
func newTitle(style func() paint.Style) fyne.CanvasObject {
	word := new(canvas.Text)
	banner := kit.NewDrawing(func(p *paint.Pen) { p.Banner(style()) })
	return kit.Arranged(func(box kit.Box) {
		unit := min(box.H/2.35, box.W/4.1, kit.Dp(70))
		box = box.Centered(unit*4.1, unit*1.85)
		font := kit.Font{Size: unit / kit.Dp(1), Bold: true, Align: fyne.TextAlignCenter}
		font.Write(word, name, box.CutTop(unit*1.15))
		box.Inset(unit*0.1, 0).Place(banner)
	}, word, banner)
}
