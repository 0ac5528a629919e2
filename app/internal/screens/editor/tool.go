package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// face is how a tool's button looks at present.
type face struct {
	caption string
	// on marks the tool in hand, lit a setting in force, and dim a tool that has nothing to do.
	on, lit, dim, hovered bool
}

// tool is a button with an icon, a caption and its key. It is one picture and
// one text, because every object costs a draw call in every frame.
type tool struct {
	widget.BaseWidget
	label    string
	key      input.Key
	icon     kit.Icon
	action   func()
	describe func(*face)
	// repeats lets a held key work the tool again and again.
	repeats bool
	face    face
}

var toolFont = kit.Font{Size: 11, Bold: true, Align: fyne.TextAlignCenter}

func (t *tool) update() { t.hover(t.face.hovered) }

func (t *tool) hover(hovered bool) {
	now := face{caption: t.label, hovered: hovered}
	if t.describe(&now); now != t.face {
		t.face = now
		t.Refresh()
	}
}

// Controls implements [kit.ControlLister].
func (t *tool) Controls() []kit.ControlInfo {
	return []kit.ControlInfo{{Label: msg.TODO(t.label), Value: msg.TODO(t.face.caption), Box: kit.BoxOf(t.Size()), Focused: t.face.on}}
}

func (t *tool) Tapped(event *fyne.PointEvent) {
	kit.NoteTap(event)
	t.action()
}

// TappedSecondary lets a slow press count: a phone reports it as this.
func (t *tool) TappedSecondary(event *fyne.PointEvent) {
	if ui.HasTouch() {
		t.Tapped(event)
	}
}

func (*tool) Cursor() desktop.Cursor { return desktop.PointerCursor }

func (t *tool) MouseIn(*desktop.MouseEvent) { t.hover(true) }

func (*tool) MouseMoved(*desktop.MouseEvent) {}

func (t *tool) MouseOut() { t.hover(false) }

func (t *tool) CreateRenderer() fyne.WidgetRenderer {
	picture, caption := kit.NewDrawing(t.draw), new(canvas.Text)
	return &kit.Renderer{Widget: t, Parts: []fyne.CanvasObject{picture, caption}, Arrange: func(size fyne.Size) {
		box := kit.BoxOf(size)
		kit.ControlsChanged()
		box.Place(picture)
		box.CutBottom(kit.Dp(2))
		toolFont.In(t.tone()).Write(caption, t.face.caption, box.CutBottom(toolFont.Height()).Inset(kit.Dp(1), 0))
	}}
}

func (t *tool) tone() kit.Tone {
	switch {
	case t.face.on:
		return kit.OnAccent
	case t.face.lit:
		return kit.Accent
	case t.face.dim:
		return kit.Muted
	default:
		return kit.Plain
	}
}

func (t *tool) draw(pen *paint.Pen) {
	colors := kit.Colors()
	slab, ink := colors.Panel, t.tone().Color()
	switch {
	case t.face.on:
		slab = colors.Accent
	case t.face.hovered, t.face.lit:
		slab = paint.Mix(slab, colors.Accent, 0.14)
	}
	if t.face.dim {
		ink = paint.Mix(slab, ink, 0.5)
	}
	pen.Box(paint.Point{}, pen.Width(), 1, 0.22).Fill(slab)
	pen.Placed(paint.Point{Y: -0.13}, 0, 0.44, func() { t.icon(pen) })
	pen.Fill(ink)
	if !ui.HasTouch() {
		key := colors.Gold
		if t.face.on {
			key = ink
		}
		pen.Letters(string(t.key), paint.Point{X: 0.15 - pen.Width()/2, Y: -0.32}, 0.17).Fill(key)
	}
}
