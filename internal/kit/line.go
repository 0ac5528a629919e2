package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/unicode/bidi"

	"github.com/snake/snake/internal/fonts"
)

var library *fonts.Library

// UseFonts sets where the fonts of other scripts come from.
func UseFonts(l *fonts.Library) { library = l }

// Line is what [Font.Write] draws on: a line of text, in as many fonts as its
// scripts need. The zero Line is empty and ready for use.
type Line struct {
	widget.BaseWidget
	runs    []fyne.CanvasObject
	text    string
	clipped bool
}

// String returns the text that was written, whole.
func (l *Line) String() string { return l.text }

// Clipped reports whether the text had to be cut short.
func (l *Line) Clipped() bool { return l.clipped }

// CreateRenderer implements [fyne.Widget].
func (l *Line) CreateRenderer() fyne.WidgetRenderer {
	l.ExtendBaseWidget(l)
	return lineRenderer{l}
}

// set places the runs of a text in a box, on one baseline.
func (l *Line) set(f Font, text string, box Box) {
	l.ExtendBaseWidget(l)
	box.Place(l)
	runs := library.Runs(text, f.Bold)
	for len(l.runs) < len(runs) {
		l.runs = append(l.runs, new(canvas.Text))
	}
	if len(l.runs) > len(runs) {
		l.runs = l.runs[:len(runs)]
		canvas.Refresh(l)
	}
	left := (box.W - f.width(text)) * [...]float32{fyne.TextAlignLeading: 0, fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1}[f.Align]
	usual, usualBaseline := f.measure(library.Runs("x", f.Bold)[0])
	for i, run := range runs {
		size, baseline := f.measure(run)
		shown := l.runs[i].(*canvas.Text)
		words, ink := leftToRight(run.Text), f.Tone.Color()
		changed := shown.Text != words || shown.TextSize != Dp(f.Size) || shown.Color != ink || shown.FontSource != run.Font
		shown.Text, shown.TextSize, shown.Color = words, Dp(f.Size), ink
		shown.TextStyle, shown.FontSource = fyne.TextStyle{Bold: f.Bold}, run.Font
		Box{left, (box.H-usual.Height)/2 + usualBaseline - baseline, size.Width, size.Height}.Place(shown)
		if left += size.Width; changed {
			canvas.Refresh(l) // which has a canvas, even if the run is new
		}
	}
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

// lineRenderer has nothing to do, since [Font.Write] does it all.
type lineRenderer struct{ line *Line }

func (r lineRenderer) Objects() []fyne.CanvasObject { return r.line.runs }
func (r lineRenderer) Refresh()                     { canvas.Refresh(r.line) }
func (lineRenderer) Layout(fyne.Size)               {}
func (lineRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (lineRenderer) Destroy()                       {}
