package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/fonts"
)

// lineHeight is the room for a line, as a multiple of the text's size.
const lineHeight = 1.36

// Font is a style of text. Its size is before zoom, and before the player's text size.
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
func (f Font) Width(text string) float32 { return f.enlarged().width(text) }

// Height returns the room for one line.
func (f Font) Height() float32 { return Dp(f.enlarged().Size) * lineHeight }

// Write fits text into a box, shrinking it a little and then cutting it short
// if it must. The line is repainted only if it changed.
func (f Font) Write(line *Line, text string, box Box) {
	fitted := f.fitted(text, box)
	line.text = text
	if line.clipped = box.W > 0 && fitted.width(text) > box.W; line.clipped {
		text = fitted.shorten(text, box.W)
	}
	line.set(fitted, text, box)
}

// Fits reports whether [Font.Write] would show all of a text in a width.
func (f Font) Fits(text string, width float32) bool {
	return f.fitted(text, Box{W: width}).width(text) <= width
}

// enlarged returns the font at the player's text size. What is large already stays as it is.
func (f Font) enlarged() Font {
	const large = 26
	f.Size = max(f.Size, min(whole(f.Size*(1+CurrentTheme().TextGrowth)), large))
	return f
}

// fitted returns the font that a text gets in a box. Larger text grows only as
// far as there is room, and so is never cut short where the usual size is not.
func (f Font) fitted(text string, box Box) Font {
	const smallest = 0.72
	least := whole(f.Size * smallest)
	f.Size = max(f.Size, min(f.enlarged().Size, whole(box.H/Dp(lineHeight)+0.01)))
	if width := f.width(text); box.W > 0 && width > box.W {
		f.Size = max(whole(f.Size*box.W/width), least)
	}
	return f
}

// whole rounds a size down, which keeps the number of cached glyph textures small.
func whole(size float32) float32 { return float32(int(size)) }

// width is [Font.Width] at exactly the font's size.
func (f Font) width(text string) (width float32) {
	for _, run := range library.Runs(text, f.Bold) {
		size, _ := f.measure(run)
		width += size.Width
	}
	return width
}

func (f Font) measure(run fonts.Run) (size fyne.Size, baseline float32) {
	return fyne.CurrentApp().Driver().RenderedTextSize(run.Text, Dp(f.Size), fyne.TextStyle{Bold: f.Bold}, run.Font)
}
