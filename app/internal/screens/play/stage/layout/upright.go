package layout

import (
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
)

// Sizes before zoom.
const (
	leastHeaderWidth = 380
	// snakeWidth is for each snake in a tally of one row.
	snakeWidth      = 72
	footerWidth     = 420
	centredPadWidth = 300
	// A pad at one side is narrower, to lie under one thumb.
	sidePadWidth = 216
	// thumbGap is the most that is left above the board on a touch screen.
	thumbGap = 48
)

// upright stacks header, board, notice, footer and pad. A second pad goes on
// top, for someone who sits opposite.
func upright(box kit.Box, parts Parts) (plan Plan) {
	pads := float32(parts.Pads)
	footer := parts.footerHeight(min(box.W, kit.Dp(footerWidth)))
	pad, tallestPad := padHeights(box, parts)
	room := box
	room.CutTop(parts.headerHeight(box.W) + kit.Dp(noticeHeight) + footer + pad*pads)
	game := parts.Extent(parts.Cells, room)
	spare := room.H - game.Height
	if parts.Pads > 0 {
		grown := min(spare/pads, tallestPad-pad)
		pad, spare = pad+grown, spare-grown*pads
	}

	var gap float32
	if parts.Touch && parts.Pads < 2 {
		gap = min(spare/3, kit.Dp(thumbGap))
	} else {
		box = box.Inset(0, spare/2)
	}
	if parts.Pads == 2 {
		plan.Pads[1] = placePad(box.CutTop(pad), storage.PadCenter)
	}
	header := box.CutTop(parts.headerHeight(box.W))
	plan.Header, plan.Corner = splitHeader(header.Centered(min(header.W, max(game.Width, kit.Dp(leastHeaderWidth), kit.Dp(snakeWidth*float32(parts.Snakes+1)))), header.H))
	box.CutTop(gap)
	plan.Board = box.CutTop(game.Height).Centered(game.Width, game.Height)
	box.CutBottom(gap)
	if parts.Pads > 0 {
		plan.Pads[0] = placePad(box.CutBottom(pad), parts.PadLayout)
	}
	plan.Footer = box.CutBottom(footer).Centered(min(box.W, kit.Dp(footerWidth)), footer)
	plan.Notice = box
	return plan
}

// padHeights returns what a pad takes from the board, and what it can use of
// the room that the board leaves.
func padHeights(box kit.Box, parts Parts) (least, most float32) {
	switch {
	case parts.PadLayout == storage.PadTurns:
		return kit.Dp(lowPad), kit.Dp(usualPad)
	case box.H-box.W > kit.Dp(headerHeight+noticeHeight+usualPad*float32(parts.Pads)):
		return kit.Dp(usualPad), kit.Dp(highPad)
	default:
		return kit.Dp(lowPad), kit.Dp(highPad)
	}
}

func placePad(row kit.Box, layout storage.PadLayout) kit.Box {
	side := min(row.W*0.6, kit.Dp(sidePadWidth))
	switch layout {
	case storage.PadLeft:
		return row.CutLeft(side)
	case storage.PadRight:
		return row.CutRight(side)
	case storage.PadTurns:
		return row
	default:
		return row.Centered(min(row.W, kit.Dp(centredPadWidth)), row.H)
	}
}

func splitHeader(row kit.Box) (header, corner kit.Box) {
	row.CutBottom(kit.Dp(4))
	side := kit.Dp(kit.TouchSize)
	corner = row.CutRight(side).Centered(side, side)
	row.CutRight(kit.Dp(Margin))
	return row, corner
}
