// Package layout divides the play screen among the board and all that goes round it.
package layout

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
	"github.com/snake/snake/widgets"
)

// Sizes before zoom.
const (
	// Margin is left free along the window's edges.
	Margin       = 6
	headerHeight = 54
	// noticeHeight is two lines. It is always kept free, so that a hint or a
	// count neither covers the board nor makes it jump.
	noticeHeight = 44
	// A pad has two rows of buttons at least, and three roomy ones at most.
	lowPad, usualPad, highPad = 96, 150, 216
)

// Parts says what is to be placed.
type Parts struct {
	Cells  engine.Size
	Snakes int
	// Extent returns the size that the board takes in some room.
	Extent    func(cells engine.Size, room kit.Box) fyne.Size
	Pads      int
	PadLayout storage.PadLayout
	// Footer, if set, is a row of controls.
	Footer fyne.CanvasObject
	// Touch keeps the lower part of the screen for thumbs.
	Touch bool
}

// Plan is where everything goes. No two of its boxes overlap.
type Plan struct {
	Board, Header, Corner, Footer kit.Box
	// Notice is for the caption, hints and the count-in.
	Notice kit.Box
	Pads   [2]kit.Box
}

// Arrange puts the header above the board, or beside it where height is short
// or where that makes the whole board clearly larger.
func Arrange(window kit.Box, parts Parts) Plan {
	const clearlyLarger = 1.05
	box := inside(window)
	if box.W <= box.H {
		return upright(box, parts)
	}
	beside := sideways(box, parts)
	if box.W > box.H*1.3 && box.H < kit.Dp(460) {
		return beside
	}
	above := upright(box, parts)
	if widgets.Extent(parts.Cells, beside.Board).Width > widgets.Extent(parts.Cells, above.Board).Width*clearlyLarger {
		return beside
	}
	return above
}

// ToastRoom returns the part of the plan that a toast may cover.
func (p Plan) ToastRoom() kit.Box {
	const threeLines, toastMargin = 84, 6
	room := p.Header
	if p.Notice.H >= kit.Dp(threeLines) {
		room = p.Notice
	}
	return room.Inset(-kit.Dp(toastMargin), -kit.Dp(toastMargin))
}

func inside(window kit.Box) kit.Box { return window.Inset(kit.Dp(Margin), kit.Dp(Margin)) }

func (p Parts) footerHeight(width float32) float32 {
	if p.Footer == nil {
		return 0
	}
	return kit.HeightFor(p.Footer, width)
}

// headerHeight makes room for a second row of names where the snakes need one.
func (p Parts) headerHeight(width float32) float32 {
	const inRow, secondRow = 4, 24
	if p.Snakes > inRow && width < kit.Dp(snakeWidth*float32(p.Snakes+1)) {
		return kit.Dp(headerHeight + secondRow)
	}
	return kit.Dp(headerHeight)
}
