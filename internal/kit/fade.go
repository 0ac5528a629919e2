package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/paint"
)

// FadeTime is how long a new screen takes to appear.
const FadeTime = 180 * time.Millisecond

// Fade lets what lies under it emerge from the background. It takes no input,
// so that nothing waits for it.
type Fade struct {
	widget.BaseWidget
	veil   canvas.Rectangle
	frames FrameTicker
	// start is the time of the first frame, which a slow screen delays.
	start time.Time
}

// NewFade returns a fade that is not running.
func NewFade() *Fade {
	f := new(Fade)
	f.ExtendBaseWidget(f)
	f.veil.Hide()
	f.frames.Tick = f.tick
	return f
}

// Start begins the fade anew.
func (f *Fade) Start() {
	f.start, f.veil.FillColor = time.Time{}, Colors().Background
	f.veil.Show()
	f.frames.Start()
}

func (f *Fade) tick(now time.Time) bool {
	if f.start.IsZero() {
		f.start = now
	}
	left := 1 - float64(now.Sub(f.start))/float64(FadeTime)
	if left <= 0 {
		f.veil.Hide()
		return false
	}
	f.veil.FillColor = paint.Faded(Colors().Background, 0.85*left*left)
	f.veil.Refresh()
	return true
}

// CreateRenderer implements [fyne.Widget].
func (f *Fade) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Widget: f, Parts: []fyne.CanvasObject{&f.veil}, Arrange: f.veil.Resize}
}
