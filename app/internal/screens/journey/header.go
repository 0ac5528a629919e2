package journey

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/kit/icons"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/sounds"
)

// Sizes before zoom.
const headerHeight, widestHeader, starsWidth = 62, 940, 66

// header is the way back, a title, and the stars earned.
type header struct {
	content      *fyne.Container
	title, stars *kit.Text
}

func newHeader(host ui.Host) *header {
	h := &header{title: kit.NewLine(kit.Heading, msg.Text{}), stars: kit.NewLine(kit.Font{Size: 19, Bold: true, Tone: kit.Gold}, msg.Text{})}
	star := kit.NewDrawing(icons.Star)
	back := kit.NewIconButton(msg.CommonBack(), kit.Chevron(engine.Left), func() {
		host.Sound(sounds.Choose)
		host.Back()
	})
	h.content = kit.Arranged(func(box kit.Box) {
		box = box.Centered(min(box.W-kit.Dp(20), kit.Dp(widestHeader)), kit.Dp(kit.TouchSize))
		left, right := box.CutLeft(kit.Dp(starsWidth)), box.CutRight(kit.Dp(starsWidth))
		left.CutLeft(left.H).Place(back)
		right.CutLeft(kit.Dp(28)).Centered(kit.Dp(22), kit.Dp(22)).Place(star)
		right.Place(h.stars)
		box.Place(h.title)
	}, back, h.title, star, h.stars)
	return h
}

func (h *header) set(title msg.Text, stars int) {
	h.title.Set(title)
	h.stars.Set(msg.Number(stars))
}
