package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Button does something when it is chosen. A bare label is centred; with a
// detail, a note or a picture it moves to the left.
type Button struct {
	control
	action            func()
	detail, note      msg.Text
	isFigure, repeats bool
	centered          bool
	icon              Icon
	picture           fyne.CanvasObject
}

// NewButton returns a button with a label.
func NewButton(label msg.Text, action func()) *Button {
	b := &Button{action: action}
	b.extend(b, label)
	return b
}

// NewIconButton returns a button that shows an icon in place of its label.
func NewIconButton(label msg.Text, icon Icon, action func()) *Button {
	b := NewButton(label, action)
	b.icon = icon
	return b
}

// WithDetail adds quiet text at the right.
func (b *Button) WithDetail(detail msg.Text) *Button {
	b.detail = detail
	return b
}

// WithFigure adds a score or the like at the right.
func (b *Button) WithFigure(figure msg.Text) *Button {
	b.detail, b.isFigure = figure, true
	return b
}

// WithNote adds a second line under the label.
func (b *Button) WithNote(note msg.Text) *Button {
	b.note = note
	return b
}

// WithPicture adds a square picture at the left.
func (b *Button) WithPicture(picture fyne.CanvasObject) *Button {
	b.picture = picture
	return b
}

// WithIcon adds a small icon at the left.
func (b *Button) WithIcon(icon Icon) *Button {
	drawing := b.newIcon(icon)
	return b.WithPicture(Arranged(func(box Box) { box.Centered(Dp(iconSize), Dp(iconSize)).Place(drawing) }, drawing))
}

// Primary makes the button stand out as what a screen is for.
func (b *Button) Primary() *Button {
	b.primary = true
	return b
}

// WithCenteredIcon keeps an icon and the label together in the middle, as suits a row of buttons.
func (b *Button) WithCenteredIcon(icon Icon) *Button {
	b.centered = true
	return b.WithIcon(icon)
}

// Quiet leaves only the label and icon, for a button that is seldom needed.
func (b *Button) Quiet() *Button {
	b.quiet = true
	return b
}

// WithSelected marks the button as the present choice among its neighbours.
func (b *Button) WithSelected(selected bool) *Button {
	b.selected = selected
	return b
}

// WithID names a button whose label does not, such as one with a player's text.
func (b *Button) WithID(id ControlID) *Button {
	b.id = id
	return b
}

// Repeating makes each of several quick taps count, where the second of a
// double tap is otherwise ignored.
func (b *Button) Repeating() *Button {
	b.repeats = true
	return b
}

// SetLabel changes the label, but not the ID.
func (b *Button) SetLabel(label msg.Text) {
	if label != b.label {
		b.label = label
		b.Refresh()
	}
}

// SetIcon changes the icon of an icon button.
func (b *Button) SetIcon(icon Icon) {
	b.icon = icon
	b.Refresh()
}

// HeightFor returns the button's height, which is the same at any width.
func (b *Button) HeightFor(width float32) float32 {
	switch {
	case !b.note.IsEmpty():
		return Dp(58 + 30*CurrentTheme().TextGrowth)
	case b.primary:
		return Dp(50)
	default:
		return b.control.HeightFor(width)
	}
}

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	if !b.repeats {
		IgnoreSecondTap()
	}
	activate(b.item)
}

// Controls implements [ControlLister].
func (b *Button) Controls() []ControlInfo { return b.describe(b.detail) }

func (b *Button) isBare() bool {
	return b.detail.IsEmpty() && b.note.IsEmpty() && b.picture == nil && b.icon == nil
}

func (b *Button) choose() { b.action() }

func (*Button) adjust(int) bool { return false }

// CreateRenderer implements [fyne.Widget].
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &Renderer{Widget: b, Parts: []fyne.CanvasObject{&b.ring, &b.slab}}
	if b.icon != nil {
		icon := NewDrawing(func(pen *paint.Pen) { b.icon.draw(pen, b.ink(Plain)) })
		r.Parts = append(r.Parts, icon)
		r.Arrange = func(size fyne.Size) {
			b.arrangeSlab(BoxOf(size))
			BoxOf(size).Centered(Dp(22), Dp(22)).Place(icon)
		}
		return r
	}
	label, detail, note := new(Line), new(Line), new(Line)
	r.Parts = append(r.Parts, label, detail, note)
	if b.picture != nil {
		r.Parts = append(r.Parts, b.picture)
	}
	r.Arrange = func(size fyne.Size) {
		b.arrangeSlab(BoxOf(size))
		b.arrangeText(BoxOf(size), label, detail, note)
	}
	return r
}

func (b *Button) arrangeText(box Box, label, detail, note *Line) {
	ShowIf(!b.detail.IsEmpty(), detail)
	ShowIf(!b.note.IsEmpty(), note)
	if b.isBare() {
		font := labelFont.Aligned(fyne.TextAlignCenter)
		if b.primary {
			font.Size = 18
		}
		b.write(label, font, b.label, box.Inset(Dp(bareInset), 0))
		return
	}
	if b.centered {
		b.arrangeCentered(box, label)
		return
	}
	if b.picture != nil {
		box.CutLeft(box.H).Inset(Dp(6), Dp(6)).Place(b.picture)
		box.CutLeft(Dp(2))
	} else {
		box.CutLeft(Dp(textInset))
	}
	box.CutRight(Dp(textInset))

	font := detailFont
	if b.isFigure {
		font = Figure.In(Gold).Aligned(fyne.TextAlignTrailing)
	}
	if !b.detail.IsEmpty() {
		room := max(box.W-labelFont.Width(b.label.String())-Dp(Gap), box.W*0.4)
		b.write(detail, font, b.detail, box.CutRight(min(font.Width(b.detail.String()), room)))
		box.CutRight(Dp(Gap) - 1)
	}
	if !b.note.IsEmpty() {
		box = box.Inset(0, Dp(8))
		b.write(note, detailFont.Aligned(fyne.TextAlignLeading), b.note, box.CutBottom(detailFont.Height()+Dp(1)))
	}
	b.write(label, labelFont, b.label, box)
}

func (b *Button) arrangeCentered(box Box, label *Line) {
	font, icon := labelFont, Dp(iconSize)
	if b.quiet {
		font = Font{Size: 14, Bold: true, Tone: Muted}
	}
	box = box.Centered(min(icon+Dp(8)+font.Width(b.label.String())+1, box.W-2*Dp(bareInset)), box.H)
	box.CutLeft(icon).Place(b.picture)
	box.CutLeft(Dp(8))
	b.write(label, font, b.label, box)
}
