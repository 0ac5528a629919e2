package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Switch is a labelled value that is on or off. Like a [Choice], it keeps no
// value of its own.
type Switch struct {
	control
	get  func() bool
	set  func(bool)
	icon Icon
}

// NewSwitch returns a switch that shows get and calls set.
func NewSwitch(label msg.Text, get func() bool, set func(bool)) *Switch {
	s := &Switch{get: get, set: set}
	s.extend(s, label)
	return s
}

// WithIcon adds a small icon at the left.
func (s *Switch) WithIcon(icon Icon) *Switch {
	s.icon = icon
	return s
}

// Tapped implements [fyne.Tappable].
func (s *Switch) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	activate(s)
}

// Controls implements [ControlLister].
func (s *Switch) Controls() []ControlInfo { return s.describe(s.value()) }

func (s *Switch) value() msg.Text {
	if s.get() {
		return msg.CommonOn()
	}
	return msg.CommonOff()
}

func (s *Switch) choose() {
	s.set(!s.get())
	s.Refresh()
}

func (s *Switch) adjust(int) bool {
	s.choose()
	return true
}

// CreateRenderer implements [fyne.Widget].
func (s *Switch) CreateRenderer() fyne.WidgetRenderer {
	label, icon, lever := new(Line), s.newIcon(s.icon), NewDrawing(s.draw)
	return &Renderer{Widget: s, Parts: []fyne.CanvasObject{&s.ring, &s.slab, icon, label, lever}, Arrange: func(size fyne.Size) {
		box := BoxOf(size)
		s.arrangeSlab(box)
		placeIcon(icon, &box)
		box.CutRight(Dp(70)).Centered(Dp(46), Dp(26)).Place(lever)
		s.write(label, labelFont, s.label, box)
	}}
}

// draw makes on solid and off hollow, so that neither depends on color.
func (s *Switch) draw(pen *paint.Pen) {
	ground, travel := s.fill(), pen.Width()/2-0.5
	if s.get() {
		pen.Box(paint.Point{}, pen.Width(), 1, 0.5).Fill(s.ink(Accent))
		pen.Circle(paint.Point{X: travel}, 0.36).Fill(ground)
		return
	}
	pen.Box(paint.Point{}, pen.Width(), 1, 0.5).Fill(s.ink(Muted))
	pen.Box(paint.Point{}, pen.Width()-0.16, 0.84, 0.42).Fill(ground)
	pen.Circle(paint.Point{X: -travel}, 0.26).Fill(s.ink(Muted))
}
