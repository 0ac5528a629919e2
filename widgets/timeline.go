package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const knobSize = 18

// Timeline shows how far a replay has got, and seeks where it is tapped or dragged.
type Timeline struct {
	widget.BaseWidget
	share  float32
	onSeek func(share float32)

	track, played canvas.Rectangle
	knob          canvas.Circle
}

// NewTimeline returns a timeline that reports places from 0 to 1.
func NewTimeline(onSeek func(share float32)) *Timeline {
	t := &Timeline{onSeek: onSeek}
	t.ExtendBaseWidget(t)
	return t
}

// Set moves the knob to a place from 0 to 1.
func (t *Timeline) Set(share float32) {
	t.share = share
	t.arrange(t.Size())
}

// HeightFor returns the timeline's height, which is the same at any width.
func (*Timeline) HeightFor(float32) float32 { return kit.Dp(44) }

// CreateRenderer implements [fyne.Widget].
func (t *Timeline) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{&t.track, &t.played, &t.knob}, Arrange: t.arrange}
}

func (t *Timeline) rail() kit.Box {
	return kit.BoxOf(t.Size()).Centered(t.Size().Width-kit.Dp(knobSize), kit.Dp(6))
}

func (t *Timeline) arrange(fyne.Size) {
	colors, rail := kit.Colors(), t.rail()
	t.track.FillColor, t.track.CornerRadius = paint.Mix(colors.Panel, colors.Text, 0.15), rail.H/2
	t.played.FillColor, t.played.CornerRadius = colors.Accent, rail.H/2
	t.knob.FillColor = colors.Text
	rail.Place(&t.track)
	rail.CutLeft(rail.W * t.share).Place(&t.played)
	rail.CutLeft(0).Centered(kit.Dp(knobSize), kit.Dp(knobSize)).Place(&t.knob)
}

// Tapped implements [fyne.Tappable].
func (t *Timeline) Tapped(event *fyne.PointEvent) {
	rail := t.rail()
	t.onSeek(min(max((event.Position.X-rail.X)/rail.W, 0), 1))
}

// Dragged implements [fyne.Draggable].
func (t *Timeline) Dragged(event *fyne.DragEvent) {
	if !kit.Coasting(event) {
		t.Tapped(&event.PointEvent)
	}
}

// DragEnd implements [fyne.Draggable].
func (*Timeline) DragEnd() {}
