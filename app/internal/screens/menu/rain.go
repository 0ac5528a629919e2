package menu

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	drops = 14
	// dropPitch is the side of a drop's cells, before zoom.
	dropPitch = 13
	// The rain slows down for the last part of rainTime, and stands still until the next input.
	rainTime, slowingTime = 10 * time.Second, 1500 * time.Millisecond
)

// rain is snakes that fall behind the menu. Each is one small picture, which
// a frame only moves.
type rain struct {
	widget.BaseWidget
	drops  [drops]drop
	frames kit.FrameTicker
	seen   bool
	// fallen is the seconds for which it has rained, so that it goes on where it stopped.
	fallen           float64
	lastFrame, until time.Time
}

type drop struct {
	picture fyne.CanvasObject
	cells   int
	// lane is a share of the width, start a share of the fall, and speed in cells a second.
	lane, start, speed float64
}

func newRain() *rain {
	r := new(rain)
	r.ExtendBaseWidget(r)
	r.frames.Tick = r.tick
	random := rand.New(rand.NewPCG(1, 2)) // the same pleasant scatter each time
	for i := range r.drops {
		d := &r.drops[i]
		*d = drop{cells: 3 + random.IntN(6), lane: (float64(i) + 0.7*random.Float64()) / drops, start: random.Float64(), speed: 2.5 + 4*random.Float64()}
		d.picture = kit.NewDrawing(d.draw)
	}
	return r
}

// set shows or hides the rain, which falls only while someone sees it.
func (r *rain) set(shown, seen bool) {
	kit.ShowIf(shown, r)
	if r.seen = shown && seen; !r.seen {
		r.frames.Stop()
		r.until = time.Time{}
	}
	r.wake()
}

// wake answers any input.
func (r *rain) wake() {
	if !r.seen {
		return
	}
	now := time.Now()
	if !now.Before(r.until) {
		r.lastFrame = now
	}
	r.until = now.Add(rainTime)
	r.frames.Start()
}

func (r *rain) tick(now time.Time) bool {
	left := r.until.Sub(now)
	if left <= 0 {
		return false
	}
	r.fallen += now.Sub(r.lastFrame).Seconds() * min(float64(left)/float64(slowingTime), 1)
	r.lastFrame = now
	r.place(r.Size())
	return true
}

func (r *rain) place(size fyne.Size) {
	pitch := kit.Dp(dropPitch)
	for _, d := range r.drops {
		length := pitch * float32(d.cells)
		fall := float64(size.Height + length)
		y := math.Mod(d.start*fall+r.fallen*d.speed*float64(pitch), fall)
		kit.Box{X: float32(d.lane) * size.Width, Y: float32(y) - length, W: pitch, H: length}.Place(d.picture)
	}
}

// CreateRenderer implements [fyne.Widget].
func (r *rain) CreateRenderer() fyne.WidgetRenderer {
	renderer := &kit.Renderer{Widget: r, Arrange: r.place}
	for _, d := range r.drops {
		renderer.Parts = append(renderer.Parts, d.picture)
	}
	return renderer
}

// Tapped implements [fyne.Tappable].
func (r *rain) Tapped(*fyne.PointEvent) { r.wake() }

// MouseIn implements [desktop.Hoverable].
func (*rain) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements [desktop.Hoverable].
func (r *rain) MouseMoved(*desktop.MouseEvent) { r.wake() }

// MouseOut implements [desktop.Hoverable].
func (*rain) MouseOut() {}

func (d *drop) draw(p *paint.Pen) {
	cell := 1 / float64(d.cells)
	for i := range d.cells {
		ink := paint.Faded(kit.Colors().Accent, 0.2*float64(i+1)*cell)
		p.Box(paint.Point{Y: (float64(i)+0.5)*cell - 0.5}, cell*0.8, cell*0.8, cell*0.22).Fill(ink)
	}
}
