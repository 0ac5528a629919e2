package menu

import "github.com/snake/snake/internal/kit"

// Sizes before zoom.
const (
	uprightWidth, sidewaysWidth = 420, 1120
	lowestCard                  = 52
	// margin is what the screen's edge and the menu itself keep free, above and below together.
	margin = 20
)

// arrange never lets the menu scroll: the cards and the title share what height there is.
func (s *screen) arrange(box kit.Box) {
	box.Place(s.rain)
	if (box != s.laidOut || kit.Dp(1) != s.zoom) && s.controls.ways != nil {
		s.fill(box)
	}
}

func (s *screen) fill(box kit.Box) {
	s.laidOut, s.zoom = box, kit.Dp(1)
	width, height := box.W/s.zoom-16, box.H/s.zoom-margin
	if width > height*1.25 {
		width = min(width, sidewaysWidth)
		s.fillSideways(width, height)
	} else {
		width = min(width, uprightWidth)
		s.fillUpright(width, height)
	}
	box.Centered(kit.Dp(width), min(s.menu.HeightFor(kit.Dp(width)), box.H)).Place(s.menu)
}

// fillUpright stacks the title, the cards and the rest.
func (s *screen) fillUpright(width, height float32) {
	const lowestTitle, highestTitle, highestCard = 96, 250, 82
	c := s.controls
	spacing := min(max(height-600, 0)/12, 14)
	height -= c.sizeTiles(width, min(height*0.06, 44)) + spacing + 3*kit.Gap
	height -= c.sizeCards(min(height-lowestTitle, height*0.68), highestCard)
	s.menu.Set(kit.Tall(min(max(height, 0), highestTitle), s.title), c.ways, kit.Tall(spacing), c.extras)
}

// fillSideways puts the cards beside the title and the rest.
func (s *screen) fillSideways(width, height float32) {
	const highestCard = 130
	c := s.controls
	height = min(height, max(width*0.43, 300))
	cards := c.sizeCards(height, highestCard)
	title := height - c.sizeTiles(width/2-16, min(height*0.12, 58)) - kit.Gap
	s.menu.Set(kit.SideBySide(
		kit.Column(kit.Tall(max(title, 0), s.title), c.extras),
		kit.Lines(kit.Tall(max(height-cards, 0)/2), c.ways)))
}

// sizeCards shares a height among the cards, and returns how much they take.
func (c controls) sizeCards(height, highest float32) float32 {
	count := float32(len(c.cards))
	each := min(max((height+kit.Gap)/count-kit.Gap, lowestCard), highest)
	for _, card := range c.cards {
		card.WithHeight(each)
	}
	return count*(each+kit.Gap) - kit.Gap
}

// sizeTiles sets the size of the tiles' icons, and returns the height of all the extras.
func (c controls) sizeTiles(width, icon float32) float32 {
	for _, tile := range c.tiles {
		tile.WithPictureHeight(icon)
	}
	return kit.HeightFor(c.extras, kit.Dp(width)) / kit.Dp(1)
}
