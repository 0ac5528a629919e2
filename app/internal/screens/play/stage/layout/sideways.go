package layout

import (
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
)

// Sizes before zoom.
const (
	headerColumn = 112
	padColumn    = 144
	// A column that has room to spare grows no wider than these.
	widestHeader, widestColumn = 156, 260
	// sharedNotice is the notice's height where it lies under the header.
	sharedNotice = 96
)

// sideways puts the header in a column on one side of the board, and the
// notice, footer and pad on the other: the right, unless the pad is to be left.
func sideways(box kit.Box, parts Parts) (plan Plan) {
	whole := box
	left, right := kit.Dp(headerColumn), float32(0)
	if parts.Pads > 0 || parts.Footer != nil {
		right = kit.Dp(padColumn)
	}
	if parts.Pads == 2 {
		left = right
	}
	game := parts.Extent(parts.Cells, kit.Box{W: box.W - left - right, H: box.H})
	spare := box.W - left - right - game.Width
	// The board goes as near the middle as it can.
	column := box.CutLeft(left + min(max(spare/2+(right-left)/2, 0), spare))
	plan.Board = box.CutLeft(game.Width).Centered(game.Width, game.Height)
	column.CutRight(kit.Dp(4))
	box.CutLeft(kit.Dp(4))

	if parts.Pads == 2 {
		plan.Pads[1] = cutPad(&column)
	}
	if parts.Pads > 0 {
		plan.Pads[0] = cutPad(&box)
	}
	box = box.CutLeft(min(box.W, kit.Dp(widestColumn)))
	plan.Footer = box.CutBottom(parts.footerHeight(box.W))
	plan.Notice = box

	column = column.CutRight(min(column.W, kit.Dp(widestHeader)))
	if box.W < kit.Dp(headerColumn-8) {
		plan.Notice = column.CutBottom(kit.Dp(sharedNotice))
	}
	side := kit.Dp(kit.TouchSize)
	plan.Corner = kit.Box{X: column.X, Y: column.Y, W: side, H: side}
	column.CutTop(side + kit.Dp(Margin))
	// A header lays itself out as a column only if it is taller than wide.
	plan.Header = column.CutLeft(min(column.W, column.H-1))

	if parts.Pads == 1 && parts.PadLayout == storage.PadLeft {
		plan.mirror(whole)
	}
	return plan
}

// cutPad takes a pad's place from the foot of a column.
func cutPad(column *kit.Box) kit.Box {
	row := column.CutBottom(min(column.W+kit.Dp(10), kit.Dp(highPad), column.H/2))
	return row.Centered(min(row.W, kit.Dp(centredPadWidth)), row.H)
}

func (p *Plan) mirror(whole kit.Box) {
	for _, box := range []*kit.Box{&p.Board, &p.Header, &p.Corner, &p.Footer, &p.Notice, &p.Pads[0]} {
		box.X = 2*whole.X + whole.W - box.X - box.W
	}
}
