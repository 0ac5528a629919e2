package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// toolState is how a tool's button looks at present.
type toolState struct {
	caption msg.Text
	// selected marks the tool in use, lit a setting in force, and dim a tool that has nothing to do.
	selected, lit, dim, hovered bool
}

// toolButton has an icon, a caption and its key. It is one picture and one
// text, because every object costs a draw call in every frame.
type toolButton struct {
	widget.BaseWidget
	label    msg.Text
	key      input.Key
	icon     kit.Icon
	action   func()
	describe func(*toolState)
	// keyRepeats lets a held key work the tool again and again, and quickTaps
	// lets each of several quick taps count.
	keyRepeats, quickTaps bool
	state                 toolState
}

var toolFont = kit.Font{Size: 11, Bold: true, Align: fyne.TextAlignCenter}

func (t *toolButton) update() { t.hover(t.state.hovered) }

func (t *toolButton) hover(hovered bool) {
	now := toolState{caption: t.label, hovered: hovered}
	if t.describe(&now); now != t.state {
		t.state = now
		t.Refresh()
	}
}

// Controls implements [kit.ControlLister].
func (t *toolButton) Controls() []kit.ControlInfo {
	return []kit.ControlInfo{{ID: kit.ControlID(t.label.ID()), Label: t.label, Value: t.state.caption, Box: kit.BoxOf(t.Size()), Focused: t.state.selected}}
}

func (t *toolButton) Tapped(event *fyne.PointEvent) {
	kit.NoteTap(event)
	if !t.quickTaps {
		kit.IgnoreSecondTap()
	}
	t.action()
}

// TappedSecondary lets a slow press count: a phone reports it as this.
func (t *toolButton) TappedSecondary(event *fyne.PointEvent) {
	if ui.HasTouch() {
		t.Tapped(event)
	}
}

func (*toolButton) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (t *toolButton) MouseIn(*desktop.MouseEvent) { t.hover(true) }

func (*toolButton) MouseMoved(*desktop.MouseEvent) {}

func (t *toolButton) MouseOut() { t.hover(false) }

func (t *toolButton) CreateRenderer() fyne.WidgetRenderer {
	picture, caption := kit.NewDrawing(t.draw), new(kit.Line)
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{picture, caption}, Arrange: func(size fyne.Size) {
		box := kit.BoxOf(size)
		kit.ControlsChanged()
		box.Place(picture)
		box.CutBottom(kit.Dp(2))
		toolFont.In(t.tone()).Write(caption, t.state.caption.String(), box.CutBottom(toolFont.Height()).Inset(kit.Dp(1), 0))
	}}
}

func (t *toolButton) tone() kit.Tone {
	switch {
	case t.state.selected:
		return kit.OnAccent
	case t.state.lit:
		return kit.Accent
	case t.state.dim:
		return kit.Muted
	default:
		return kit.Plain
	}
}

func (t *toolButton) draw(pen *paint.Pen) {
	colors := kit.Colors()
	fill, ink := colors.Panel, t.tone().Color()
	switch {
	case t.state.selected:
		fill = colors.Accent
	case t.state.hovered, t.state.lit:
		fill = paint.Mix(fill, colors.Accent, 0.14)
	}
	if t.state.dim {
		ink = paint.Mix(fill, ink, 0.5)
	}
	pen.Box(paint.Point{}, pen.Width(), 1, 0.22).Fill(fill)
	pen.Placed(paint.Point{Y: -0.13}, 0, 0.44, func() { t.icon(pen) })
	pen.Fill(ink)
	if !ui.HasTouch() {
		key := colors.Gold
		if t.state.selected {
			key = ink
		}
		pen.Letters(string(t.key), paint.Point{X: 0.15 - pen.Width()/2, Y: -0.32}, 0.17).Fill(key)
	}
}
