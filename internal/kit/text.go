package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/msg"
)

// Text shows words, on one line or wrapped.
type Text struct {
	widget.BaseWidget
	font  Font
	text  msg.Text
	wraps bool
}

// NewLine returns text that keeps to one line.
func NewLine(font Font, text msg.Text) *Text {
	t := &Text{font: font, text: text}
	t.ExtendBaseWidget(t)
	return t
}

// NewParagraph returns text that takes as many lines as it needs.
func NewParagraph(font Font, text msg.Text) *Text {
	t := NewLine(font, text)
	t.wraps = true
	return t
}

// NewStat returns a figure above its name.
func NewStat(figure, name msg.Text) fyne.CanvasObject {
	return Lines(NewLine(Figure, figure), NewLine(Caption, name))
}

// NewIconStat is [NewStat] under an icon.
func NewIconStat(icon Icon, figure, name msg.Text) fyne.CanvasObject {
	return Lines(NewIconPicture(icon, 32), Tall(2), NewStat(figure, name))
}

// String returns the words.
func (t *Text) String() string { return t.text.String() }

// Set changes the words.
func (t *Text) Set(text msg.Text) {
	if text != t.text {
		t.text = text
		t.Refresh()
	}
}

// HeightFor returns the height of the text at a width.
func (t *Text) HeightFor(width float32) float32 {
	return t.font.Height() * float32(len(t.lines(width)))
}

func (t *Text) lines(width float32) []string {
	if !t.wraps || width <= 0 {
		return []string{t.String()}
	}
	return t.font.wrap(t.String(), width)
}

// CreateRenderer implements [fyne.Widget].
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	r := &Renderer{Widget: t}
	var written []*Line
	r.Arrange = func(size fyne.Size) {
		lines := t.lines(size.Width)
		rest := BoxOf(size).Centered(size.Width, t.font.Height()*float32(len(lines)))
		r.Parts = nil
		for i, line := range lines {
			if i == len(written) {
				written = append(written, new(Line))
			}
			t.font.Write(written[i], line, rest.CutTop(t.font.Height()))
			r.Parts = append(r.Parts, written[i])
		}
	}
	r.Arrange(t.Size())
	return r
}
