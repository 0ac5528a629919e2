package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/bidi"

	"github.com/snake/snake/internal/msg"
)

// lineHeight is the room for a line, as a multiple of the text's size.
const lineHeight = 1.36

// Font is a style of text. Its size is before zoom.
type Font struct {
	Size  float32
	Bold  bool
	Tone  Tone
	Align fyne.TextAlign
}

// The fonts in common use.
var (
	Heading = Font{Size: 22, Bold: true, Align: fyne.TextAlignCenter}
	Body    = Font{Size: 15, Align: fyne.TextAlignCenter}
	Caption = Font{Size: 13, Tone: Muted, Align: fyne.TextAlignCenter}
	Section = Font{Size: 12, Bold: true, Tone: Muted}
	Figure  = Font{Size: 19, Bold: true, Align: fyne.TextAlignCenter}
)

// In returns the font in another tone.
func (f Font) In(tone Tone) Font {
	f.Tone = tone
	return f
}

// Aligned returns the font with another alignment.
func (f Font) Aligned(align fyne.TextAlign) Font {
	f.Align = align
	return f
}

// Width returns how wide one line of text is.
func (f Font) Width(text string) float32 {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, Dp(f.Size), fyne.TextStyle{Bold: f.Bold}, f.source(text))
	return size.Width
}

// source names the bundled font for Latin text, and leaves any other to Fyne.
// Left to itself, Fyne parses the emoji font once for each weight and scans the
// system's fonts, which costs start-up 17 MB and a good part of its time.
func (f Font) source(text string) fyne.Resource {
	const latinEnd, punctuationStart, punctuationEnd = 0x250, 0x2000, 0x2030
	switch {
	case strings.ContainsFunc(text, func(r rune) bool { return r >= latinEnd && (r < punctuationStart || r >= punctuationEnd) }):
		return nil
	case f.Bold:
		return theme.DefaultTextBoldFont()
	default:
		return theme.DefaultTextFont()
	}
}

// Height returns the room for one line.
func (f Font) Height() float32 { return Dp(f.Size) * lineHeight }

// Write styles line and fits text into a box, shrinking it a little and then
// cutting it short if it must. The line is repainted only if it changed.
func (f Font) Write(line *canvas.Text, text string, box Box) {
	if box.W > 0 && f.Width(text) > box.W {
		f = f.shrunk(text, box.W)
		text = f.shorten(text, box.W)
	}
	text = leftToRight(text)
	size, ink := Dp(f.Size), f.Tone.Color()
	changed := line.Text != text || line.TextSize != size || line.Color != ink
	line.Text, line.TextSize, line.Color = text, size, ink
	line.TextStyle, line.Alignment, line.FontSource = fyne.TextStyle{Bold: f.Bold}, f.Align, f.source(text)
	box.Centered(box.W, line.MinSize().Height).Place(line)
	if changed {
		line.Refresh()
	}
}

// Fits reports whether [Font.Write] would show all of a text in a width.
func (f Font) Fits(text string, width float32) bool {
	return f.Width(text) <= width || f.shrunk(text, width).Width(text) <= width
}

// shrunk returns the font for a text that is too wide.
func (f Font) shrunk(text string, width float32) Font {
	const smallest = 0.72
	// Whole sizes keep the number of cached glyph textures small.
	f.Size = float32(int(f.Size * max(width/f.Width(text), smallest)))
	return f
}

// leftToRight stops a Hebrew or Arabic name from reversing the line that it is
// in, and with it the rank before the name.
func leftToRight(text string) string {
	for _, r := range text {
		if properties, _ := bidi.LookupRune(r); properties.Class() == bidi.R || properties.Class() == bidi.AL {
			return "\u200e" + text
		}
	}
	return text
}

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
	var written []*canvas.Text
	r.Arrange = func(size fyne.Size) {
		lines := t.lines(size.Width)
		rest := BoxOf(size).Centered(size.Width, t.font.Height()*float32(len(lines)))
		r.Parts = nil
		for i, line := range lines {
			if i == len(written) {
				written = append(written, new(canvas.Text))
			}
			t.font.Write(written[i], line, rest.CutTop(t.font.Height()))
			r.Parts = append(r.Parts, written[i])
		}
	}
	r.Arrange(t.Size())
	return r
}
