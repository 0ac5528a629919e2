package play

import (
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/widgets"
)

// Sizes before zoom.
const (
	margin       = 6
	headerHeight = 54
	sideWidth    = 112
	// A pad has two rows of buttons at least, and three roomy ones at most.
	lowPad, highPad = 96, 216
	padWidth        = 144
	footerWidth     = 420
)

func (s *stage) rearrange() {
	if size := s.content.Size(); !size.IsZero() {
		s.arrange(kit.BoxOf(size))
	}
}

func (s *stage) arrange(box kit.Box) {
	box.Place(s.board)
	box.Place(s.extras)
	box.Place(s.layer)
	if s.frame.Game == nil {
		return
	}
	box = box.Inset(kit.Dp(margin), kit.Dp(margin))
	s.arrangeGame(box)
	s.placeOverlay(box)
}

// arrangeGame lays out all but the overlay.
func (s *stage) arrangeGame(box kit.Box) {
	kit.ShowIf(true, s.extras)
	if cells := s.frame.Game.Size(); box.W > box.H*1.3 && box.H < kit.Dp(460) {
		s.arrangeSideways(box, cells)
	} else {
		s.arrangeUpright(box, cells)
	}
}

func (s *stage) arrangeUpright(box kit.Box, cells engine.Size) {
	var footer float32
	if s.footer != nil {
		footer = kit.HeightFor(s.footer, box.W)
	}
	pad := kit.Dp(lowPad)
	if box.H-box.W > kit.Dp(headerHeight+captionHeight+150*float32(len(s.pads))) {
		pad = kit.Dp(150)
	}

	room := box
	room.CutTop(kit.Dp(headerHeight+captionHeight) + footer + pad*float32(len(s.pads)))
	game := widgets.Extent(cells, room)
	spare := room.H - game.Height
	if len(s.pads) > 0 {
		grown := min(spare/float32(len(s.pads)), kit.Dp(highPad)-pad)
		pad, spare = pad+grown, spare-grown*float32(len(s.pads))
	}
	if ui.HasTouch() && len(s.pads) < 2 {
		spare = min(spare, kit.Dp(24)) // thumbs and panels need the room below
	}
	box.CutTop(spare / 2)

	if len(s.pads) == 2 {
		box.CutTop(pad).Place(s.pads[1])
	}
	header := box.CutTop(kit.Dp(headerHeight))
	s.placeHeader(header.Centered(min(header.W, max(game.Width, kit.Dp(380))), header.H))
	s.board.SetArea(box.CutTop(game.Height))
	s.caption.placeBelow(box.CutTop(kit.Dp(captionHeight)))
	if s.footer != nil {
		box.CutTop(footer).Centered(min(box.W, kit.Dp(footerWidth)), footer).Place(s.footer)
	}
	if len(s.pads) > 0 {
		box.Centered(min(box.W, kit.Dp(300)), pad).Place(s.pads[0])
	}
}

func (s *stage) placeHeader(box kit.Box) {
	box.CutBottom(kit.Dp(4))
	side := kit.Dp(kit.TouchSize)
	box.CutRight(side).Centered(side, side).Place(s.corner)
	box.CutRight(kit.Dp(4))
	box.Place(s.header)
}

// arrangeSideways is for a phone on its side, which has no height to spare.
func (s *stage) arrangeSideways(box kit.Box, cells engine.Size) {
	left, right := kit.Dp(sideWidth), float32(0)
	if len(s.pads) > 0 || s.footer != nil {
		right = kit.Dp(padWidth)
	}
	if len(s.pads) == 2 {
		left = right
	}
	game := widgets.Extent(cells, kit.Box{W: box.W - left - right, H: box.H})
	spare := box.W - left - right - game.Width
	share := min(max(spare/2+(right-left)/2, 0), spare) // as near the middle as it can be
	column := box.CutLeft(left + share)
	s.board.SetArea(box.CutLeft(game.Width))

	if len(s.pads) == 2 {
		column.CutBottom(kit.Dp(150)).Place(s.pads[1])
	}
	column = column.CutRight(min(column.W, kit.Dp(padWidth)))
	side := kit.Dp(kit.TouchSize)
	kit.Box{X: column.X, Y: column.Y, W: side, H: side}.Place(s.corner)
	column.CutTop(side + kit.Dp(margin))
	column.CutLeft(min(column.W-kit.Dp(margin), column.H-1)).Place(s.header)

	box.CutLeft(kit.Dp(4))
	if s.footer != nil {
		box.CutBottom(kit.HeightFor(s.footer, box.W)).Place(s.footer)
	}
	if len(s.pads) > 0 {
		box.CutBottom(min(box.W+kit.Dp(10), kit.Dp(highPad))).Place(s.pads[0])
	}
	s.caption.placeBeside(box.CutLeft(min(box.W, kit.Dp(padWidth))).Inset(kit.Dp(margin), kit.Dp(margin)))
}
