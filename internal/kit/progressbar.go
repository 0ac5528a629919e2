package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// ProgressBar shows how much of some work is done.
type ProgressBar struct {
	widget.BaseWidget
	share float32
}

// NewProgressBar returns an empty bar.
func NewProgressBar() *ProgressBar {
	p := new(ProgressBar)
	p.ExtendBaseWidget(p)
	return p
}

// Set takes a share from 0 to 1.
func (p *ProgressBar) Set(share float64) {
	p.share = float32(share)
	p.Refresh()
}

// HeightFor returns the bar's height, which is the same at any width.
func (*ProgressBar) HeightFor(float32) float32 { return Dp(10) }

// CreateRenderer implements [fyne.Widget].
func (p *ProgressBar) CreateRenderer() fyne.WidgetRenderer {
	track, done := new(canvas.Rectangle), new(canvas.Rectangle)
	return &Renderer{Widget: p, Parts: []fyne.CanvasObject{track, done}, Arrange: func(size fyne.Size) {
		track.FillColor, track.CornerRadius = Colors().Background, size.Height/2
		done.FillColor, done.CornerRadius = Colors().Accent, size.Height/2
		track.Resize(size)
		done.Resize(fyne.NewSize(max(size.Width*p.share, size.Height), size.Height))
	}}
}
