package layout

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
)

// CardPlace is where a card goes, and how the board makes room for it.
type CardPlace struct {
	Box kit.Box
	// Lift is how far up the board moves, out from under the card.
	Lift float32
	// Board, if it has a width, is a smaller place for the board.
	Board kit.Box
}

// MovesBoard reports whether the plan no longer holds round the board.
func (c CardPlace) MovesBoard() bool { return c.Lift > 0 || c.Board.W > 0 }

// PlaceCard finds a place for a card that covers none of keepClear. On a phone
// held upright that is the bottom, under the thumb.
func PlaceCard(window, board kit.Box, keepClear []kit.Box, heightFor func(width float32) float32) CardPlace {
	const widestSheet = 440
	box := inside(window)
	isSheet := box.H > box.W*1.3
	width := min(kit.Dp(kit.PanelWidth), box.W)
	switch {
	case isSheet:
		width = min(kit.Dp(widestSheet), box.W)
	case box.W > box.H*1.3:
		width = min(width, box.W*0.56)
	}
	card := box.Centered(width, min(heightFor(width), box.H))
	if isSheet {
		card.Y = box.Y + box.H - card.H
		if lift, ok := liftOver(card, keepClear); ok {
			return CardPlace{Box: card, Lift: lift}
		}
	} else {
		for _, place := range floatingPlaces(card, box, board) {
			if !slices.ContainsFunc(keepClear, place.Overlaps) {
				return CardPlace{Box: place}
			}
		}
	}
	if box.W > box.H {
		card = box.CutRight(card.W).Centered(card.W, card.H)
	} else {
		card = box.CutBottom(card.H).Centered(card.W, card.H)
	}
	return CardPlace{Box: card, Board: box.Inset(kit.Dp(2), kit.Dp(2))}
}

// liftOver returns how far some boxes must rise to clear a card, and whether
// they are then all still in the window.
func liftOver(card kit.Box, boxes []kit.Box) (lift float32, ok bool) {
	top := card.Y
	for _, box := range boxes {
		lift, top = max(lift, box.Y+box.H-card.Y), min(top, box.Y)
	}
	return lift, lift <= max(top, 0)
}

// floatingPlaces lists places for a card, best first: the middle, and then the
// edges and lower corners of the board or, if that is too small, of the window.
func floatingPlaces(card, box, board kit.Box) (places []kit.Box) {
	switch onBoard := board.Inset(kit.Dp(14), kit.Dp(14)); {
	case onBoard.W >= card.W && onBoard.H >= card.H:
		box = onBoard
	case box.H > card.H+kit.Dp(headerHeight):
		box.CutTop(kit.Dp(headerHeight))
	}
	far := box.W + box.H
	for _, way := range []fyne.Position{{}, {Y: far}, {Y: -far}, {X: far}, {X: -far}, {X: far, Y: far}, {X: -far, Y: far}} {
		places = append(places, kit.Box{X: card.X + way.X, Y: card.Y + way.Y, W: card.W, H: card.H}.Within(box))
	}
	return places
}
