package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Sizes before zoom.
const (
	// lipHeight is the darker edge that makes a slab look raised. It lies in the gap below.
	lipHeight = 3
	iconSize  = 26
)

// keysInUse is set from a key's press until the next tap. Without it a touch
// screen shows no focus, which would mean nothing to a finger.
var keysInUse bool

// ShowFocus must be called when a key has worked the menu.
func (m *Menu) ShowFocus() {
	if !keysInUse {
		keysInUse = true
		m.setFocus(m.focus)
	}
}

func (m *Menu) focusTapped(item Item) {
	keysInUse = false
	m.Focus(item)
}

func (c *control) showsFocus() bool {
	return c.focused && (keysInUse || !fyne.CurrentDevice().IsMobile())
}

// ground is the control's color at rest.
func (c *control) ground() color.NRGBA {
	if c.menu != nil && c.menu.onPanel {
		return Colors().Background
	}
	return Colors().Panel
}

func (c *control) fill() color.NRGBA {
	colors, fill := Colors(), c.ground()
	switch {
	case c.primary && c.hovered:
		return paint.Mix(colors.Accent, colors.Eye, 0.18)
	case c.primary:
		return colors.Accent
	case c.selected:
		return paint.Mix(fill, colors.Accent, 0.2)
	case c.hovered, c.showsFocus():
		return paint.Mix(fill, colors.Accent, 0.14)
	default:
		return fill
	}
}

// lipColor darkens a dark slab more than a light one, so that both look raised.
func lipColor(fill color.NRGBA) color.NRGBA {
	darkest, middle := min(fill.R, fill.G, fill.B), max(min(fill.R, fill.G), min(max(fill.R, fill.G), fill.B))
	share := 0.72 - 0.5*float64(int(darkest)+int(middle))/(2*0xD0)
	return paint.Mix(fill, color.NRGBA{G: fill.G / 6, A: 0xFF}, share)
}

// arrangeSlab styles and places the slab and the focus ring.
func (c *control) arrangeSlab(box Box) {
	ControlsChanged()
	fill := c.fill()
	c.slab.FillColor, c.slab.CornerRadius = fill, Dp(cornerRadius)
	// As a shadow, the lip costs no draw call of its own.
	c.slab.Shadow = canvas.Shadow{Color: lipColor(fill), Offset: fyne.NewPos(0, Dp(lipHeight)), Variant: canvas.BoxShadow}
	c.slab.StrokeColor, c.slab.StrokeWidth = Colors().Accent, 0
	if c.selected {
		c.slab.StrokeWidth = Dp(2)
	}
	box.Place(&c.slab)
	ShowIf(!c.quiet || c.hovered || c.showsFocus(), &c.slab)

	reach := Dp(ringReach)
	c.ring.StrokeColor, c.ring.StrokeWidth, c.ring.CornerRadius = Colors().Text, Dp(2), Dp(cornerRadius)+reach
	box = box.Inset(-reach, -reach)
	box.H += Dp(lipHeight - 1)
	box.Place(&c.ring)
	ShowIf(c.showsFocus(), &c.ring)
}

// tone returns what a tone becomes on this control.
func (c *control) tone(tone Tone) Tone {
	if c.primary {
		return OnAccent
	}
	return tone
}

func (c *control) ink(tone Tone) color.NRGBA { return c.tone(tone).Color() }

// write is [Font.Write] in the control's present colors.
func (c *control) write(line *Line, font Font, text msg.Text, box Box) {
	font.In(c.tone(font.Tone)).Write(line, text.String(), box)
}

// newIcon returns the picture of an icon on this control, hidden if there is none.
func (c *control) newIcon(icon Icon) *canvas.Raster {
	picture := NewDrawing(func(pen *paint.Pen) { icon.draw(pen, c.ink(Plain)) })
	picture.Hidden = icon == nil
	return picture
}

// placeIcon puts an icon at the left of a box, and leaves in it the room for a label.
func placeIcon(icon *canvas.Raster, box *Box) {
	box.CutLeft(labelIndent(!icon.Hidden)).Centered(Dp(iconSize), Dp(iconSize)).Place(icon)
}

func labelIndent(hasIcon bool) float32 {
	if hasIcon {
		return Dp(TouchSize + 2)
	}
	return Dp(textInset)
}
