package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	// CardHeight is that of a card that has been given no other.
	CardHeight = 70
	splitWidth = 62
)

// Card is a large button that leads somewhere: an icon, a title, a second
// line and a badge. Its text and icon grow with its height.
type Card struct {
	control
	icon, badgeIcon Icon
	note, badge     msg.Text
	action          func()
	height          float32
	// split is set if the slab goes on under a second control.
	split bool
}

// NewCard returns a card with an icon and a title.
func NewCard(title msg.Text, icon Icon, action func()) *Card {
	c := &Card{icon: icon, action: action, height: CardHeight}
	c.extend(c, title)
	return c
}

// WithNote adds a second line under the title.
func (c *Card) WithNote(note msg.Text) *Card {
	c.note = note
	return c
}

// WithBadge adds a few golden words at the right of the title.
func (c *Card) WithBadge(badge msg.Text) *Card {
	c.badge = badge
	return c
}

// WithBadgeIcon adds a small icon before the badge.
func (c *Card) WithBadgeIcon(icon Icon) *Card {
	c.badgeIcon = icon
	return c
}

// WithHeight sets the height, before zoom. Two lines need 50.
func (c *Card) WithHeight(height float32) *Card {
	c.height = height
	return c
}

// WithID names a card whose title does not.
func (c *Card) WithID(id ControlID) *Card {
	c.id = id
	return c
}

// Primary makes the card stand out as what a screen is for.
func (c *Card) Primary() *Card {
	c.primary = true
	return c
}

// HeightFor returns the card's height, which is the same at any width.
func (c *Card) HeightFor(float32) float32 { return Dp(c.height + 30*CurrentTheme().TextGrowth) }

// Tapped implements [fyne.Tappable].
func (c *Card) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	IgnoreSecondTap()
	activate(c)
}

// Controls implements [ControlLister].
func (c *Card) Controls() []ControlInfo { return c.describe(c.note) }

func (c *Card) choose() { c.action() }

func (*Card) adjust(int) bool { return false }

// CreateRenderer implements [fyne.Widget].
func (c *Card) CreateRenderer() fyne.WidgetRenderer {
	icon, title, note, badge := c.newIcon(c.icon), new(Line), new(Line), new(Line)
	badgeIcon := c.newIcon(c.badgeIcon)
	note.Hidden, badge.Hidden = c.note.IsEmpty(), c.badge.IsEmpty()
	return &Renderer{Widget: c, Parts: []fyne.CanvasObject{&c.slab, &c.ring, icon, title, note, badge, badgeIcon}, Arrange: func(size fyne.Size) {
		box := BoxOf(size)
		slab := box
		if c.split {
			slab.W += Dp(splitWidth)
		}
		c.arrangeSlab(slab)

		side := min(box.H*0.64, slab.W*0.16)
		box.CutLeft(side*1.55).Centered(side, side).Place(icon)
		box.CutRight(Dp(12))
		c.arrangeText(box, title, note, badge, badgeIcon)
	}}
}

func (c *Card) arrangeText(box Box, title, note, badge *Line, badgeIcon fyne.CanvasObject) {
	// Whole sizes keep the number of cached glyph textures small.
	growth := float32(int((c.height - CardHeight) / 10))
	titleFont, noteFont := Font{Size: 20 + growth, Bold: true}, Font{Size: 13 + float32(int(growth/2)), Tone: Muted}
	if c.primary {
		titleFont.Size += 3
	}
	if !c.note.IsEmpty() {
		box = box.Centered(box.W, titleFont.Height()+noteFont.Height())
		c.write(note, noteFont, leadingPhrases(c.note, noteFont, box.W), box.CutBottom(noteFont.Height()+Dp(1)))
	}
	if !c.badge.IsEmpty() {
		font := Font{Size: noteFont.Size + 2, Bold: true, Tone: Gold, Align: fyne.TextAlignTrailing}
		c.write(badge, font, c.badge, box.CutRight(min(font.Width(c.badge.String())+Dp(4), box.W/2)).Inset(Dp(2), 0))
		if badgeIcon.Visible() {
			box.CutRight(font.Height()).Centered(font.Height()*0.85, font.Height()*0.85).Place(badgeIcon)
		}
	}
	c.write(title, titleFont, c.label, box)
}

// leadingPhrases drops phrases from the end of a text until it about fits a width.
func leadingPhrases(text msg.Text, font Font, width float32) msg.Text {
	const squeeze = 1.15 // Write makes up this much with a smaller size
	phrases := strings.Split(text.String(), msg.Separator)
	for len(phrases) > 1 && font.Width(strings.Join(phrases, msg.Separator)) > width*squeeze {
		phrases = phrases[:len(phrases)-1]
	}
	return msg.Verbatim(strings.Join(phrases, msg.Separator))
}

// Split gives a card a second, narrow half, which shows an icon in place of its label.
func Split(card *Card, label msg.Text, icon Icon, action func()) *fyne.Container {
	half := new(splitHalf)
	half.icon, half.action, half.primary = icon, action, card.primary
	half.extend(half, label)
	card.split = true
	return container.New(row{split: true}, card, half)
}

// splitHalf is a button that lies on its card's slab.
type splitHalf struct{ Button }

// CreateRenderer implements [fyne.Widget].
func (h *splitHalf) CreateRenderer() fyne.WidgetRenderer {
	icon, divider := h.newIcon(h.icon), new(canvas.Rectangle)
	return &Renderer{Widget: h, Parts: []fyne.CanvasObject{&h.slab, divider, icon}, Arrange: func(size fyne.Size) {
		ControlsChanged()
		box := BoxOf(size)
		// The ring stays inside the slab, which the card has drawn.
		h.slab.FillColor, h.slab.CornerRadius = h.fill(), Dp(cornerRadius-4)
		h.slab.StrokeColor, h.slab.StrokeWidth = h.ink(Plain), 0
		if h.showsFocus() {
			h.slab.StrokeWidth = Dp(3)
		}
		box.Inset(Dp(5), Dp(5)).Place(&h.slab)
		ShowIf(h.hovered || h.showsFocus(), &h.slab)
		divider.FillColor = paint.Faded(h.ink(Plain), 0.16)
		Box{Y: Dp(11), W: Dp(2), H: box.H - Dp(22)}.Place(divider)
		box.Centered(Dp(30), Dp(30)).Place(icon)
	}}
}
