package play

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/match"
)

// placeOverlay puts the card where it hides no head and no crash. If a menu
// has no such place, the board shrinks to make room.
func (s *stage) placeOverlay(box kit.Box) {
	if s.card == nil {
		return
	}
	width := min(kit.Dp(s.width), box.W)
	if box.W > box.H*1.3 {
		width = min(width, box.W*0.56)
	}
	card := box.Centered(width, min(s.card.HeightFor(width), box.H))
	if s.menu == nil {
		s.bannerPlace(card, box).Place(s.card)
		return
	}
	for _, place := range menuPlaces(card, box, s.board.GameBox()) {
		if !slices.ContainsFunc(s.keepClear(0.5), place.Overlaps) {
			place.Place(s.card)
			return
		}
	}
	if box.W > box.H {
		box.CutRight(card.W+kit.Dp(margin)).Centered(card.W, card.H).Place(s.card)
	} else {
		box.CutBottom(card.H).Centered(card.W, card.H).Place(s.card)
	}
	s.placeHeader(box.CutTop(kit.Dp(headerHeight)))
	s.board.SetArea(box.Inset(0, kit.Dp(2)))
	s.caption.hide()
	s.extras.Hide()
}

// menuPlaces lists where a menu may go, best first. On a phone held upright
// that is the bottom, under the thumb; elsewhere it is on the game if it fits.
func menuPlaces(card, box, game kit.Box) []kit.Box {
	far := box.W + box.H
	ways := []fyne.Position{{}, {Y: far}, {Y: -far}, {X: far}, {X: -far}, {X: far, Y: far}, {X: -far, Y: far}}
	switch inside := game.Inset(kit.Dp(14), kit.Dp(14)); {
	case box.H > box.W*1.3:
		ways = ways[1:2]
	case inside.W >= card.W && inside.H >= card.H:
		box = inside
	case box.H > card.H+kit.Dp(headerHeight):
		box.CutTop(kit.Dp(headerHeight))
	}
	places := make([]kit.Box, len(ways))
	for i, way := range ways {
		places[i] = kit.Box{X: card.X + way.X, Y: card.Y + way.Y, W: card.W, H: card.H}.Within(box)
	}
	return places
}

// bannerPlace returns the place, on or next to the board, that hides the least.
func (s *stage) bannerPlace(card, box kit.Box) kit.Box {
	game := s.board.GameBox()
	card = game.Centered(card.W, card.H)
	edge := (game.H-card.H)/2 - kit.Dp(14)
	below := (game.H+card.H)/2 + kit.Dp(captionHeight+margin)
	shifts := []float32{edge, -edge, 0, edge / 2, -edge / 2}
	switch {
	case edge < card.H/2: // on so low a board, every place covers the middle
		shifts = []float32{below, -below}
	case s.frame.Phase == match.Counting:
		shifts = []float32{0, -edge / 2, edge / 2, -edge, edge}
	case len(s.pads) == 0 && card.Y+below+card.H < box.Y+box.H:
		shifts = []float32{below}
	}
	best, least := card, -1
	for _, shift := range shifts {
		place := card
		place.Y += shift
		if hidden := s.hiddenBy(place); least < 0 || hidden < least {
			best, least = place, hidden
		}
	}
	return best.Within(box)
}

// hiddenBy weighs what a card would cover: heads above all, and then food.
func (s *stage) hiddenBy(card kit.Box) (weight int) {
	for _, head := range s.keepClear(2) {
		if head.Overlaps(card) {
			weight += 10
		}
	}
	for apple := range s.frame.Game.Apples() {
		if s.board.CellBox(apple).Overlaps(card) {
			weight++
		}
	}
	return weight
}

// keepClear returns the marks, and the heads with some cells round each.
func (s *stage) keepClear(cells float32) []kit.Box {
	boxes := s.board.MarkBoxes()
	for n := range s.frame.Game.Rules().Snakes {
		if snake := s.frame.Game.Snake(n); snake.Alive() || s.frame.Game.Rules().Snakes == 1 {
			head := s.board.CellBox(snake.Head)
			boxes = append(boxes, head.Inset(-cells*head.W, -cells*head.H))
		}
	}
	return boxes
}
