package kit

import (
	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
)

// Meter is a labelled level, such as a volume, shown as rising bars. Left and
// Right step it, and a tap on a bar goes straight there. Like a [Choice], it
// keeps no value of its own.
type Meter struct {
	control
	icon Icon
	most int
	get  func() int
	set  func(int)
}

// NewMeter returns a meter for a level from 0 to most.
func NewMeter(label msg.Text, icon Icon, most int, get func() int, set func(int)) *Meter {
	m := &Meter{icon: icon, most: most, get: get, set: set}
	m.extend(m, label)
	return m
}

// Controls implements [ControlLister].
func (m *Meter) Controls() []ControlInfo { return m.describe(msg.Number(m.get())) }

// Tapped implements [fyne.Tappable].
func (m *Meter) Tapped(event *fyne.PointEvent) {
	NoteTap(event)
	m.menu.focusTapped(m)
	bars := m.bars(BoxOf(m.Size()))
	// The place of zero reaches a little to the left, since a finger is wider than a bar.
	if x := event.Position.X - bars.X; x > -Dp(20) {
		m.adjust(int(x/bars.W*float32(m.most+1)) - m.get())
		m.menu.OnMove()
	}
}

// choose steps up, and from the top goes back to zero.
func (m *Meter) choose() { m.adjust((m.get()+1)%(m.most+1) - m.get()) }

func (m *Meter) adjust(by int) bool {
	m.set(min(max(m.get()+by, 0), m.most))
	m.menu.Refresh()
	return true
}

func (*Meter) bars(box Box) Box {
	box.CutRight(Dp(12))
	return box.CutRight(min(box.W*0.58, Dp(200))).Inset(0, Dp(11))
}

// CreateRenderer implements [fyne.Widget].
func (m *Meter) CreateRenderer() fyne.WidgetRenderer {
	label, icon, bars := new(Line), m.newIcon(m.icon), NewDrawing(m.draw)
	return &Renderer{Widget: m, Parts: []fyne.CanvasObject{&m.ring, &m.slab, icon, label, bars}, Arrange: func(size fyne.Size) {
		box := BoxOf(size)
		m.arrangeSlab(box)
		m.bars(box).Place(bars)
		box.W = m.bars(box).X
		placeIcon(icon, &box)
		m.write(label, labelFont, m.label, box)
	}}
}

// draw puts a ring for zero before the bars.
func (m *Meter) draw(pen *paint.Pen) {
	level, pitch := m.get(), pen.Width()/float64(m.most+1)
	x := func(step int) float64 { return pitch*(float64(step)+0.5) - pen.Width()/2 }
	pen.Ring(paint.Point{X: x(0), Y: 0.33}, 0.13, 0.07).Fill(m.ink(Muted))
	for step := 1; step <= m.most; step++ {
		height, ink := 0.3+0.7*float64(step)/float64(m.most), m.ink(Accent)
		if step > level {
			ink = paint.Faded(m.ink(Muted), 0.28)
		}
		pen.Box(paint.Point{X: x(step), Y: 0.5 - height/2}, pitch*0.68, height, 0.12).Fill(ink)
	}
}
