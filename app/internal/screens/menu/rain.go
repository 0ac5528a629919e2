package menu

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

const (
	drops = 14
	// dropPitch is the side of a drop's cells, before zoom.
	dropPitch = 13
)

// rain is snakes that fall behind the menu. Each is one small picture, which
// a frame only moves.
type rain struct {
	content *fyne.Container
	drops   [drops]drop
	pulse   kit.FrameTicker
	// clock is the time for which it has rained, so that it goes on where it stopped.
	clock time.Duration
	last  time.Time
}

type drop struct {
	picture fyne.CanvasObject
	cells   int
	// lane is a share of the width, start a share of the fall, and speed in cells a second.
	lane, start, speed float64
}

func newRain() *rain {
	r := new(rain)
	r.content = kit.Arranged(func(kit.Box) { r.place() })
	r.pulse.Tick = r.tick
	random := rand.New(rand.NewPCG(1, 2)) // the same pleasant scatter each time
	for i := range r.drops {
		d := &r.drops[i]
		*d = drop{cells: 3 + random.IntN(6), lane: (float64(i) + 0.7*random.Float64()) / drops, start: random.Float64(), speed: 2.5 + 4*random.Float64()}
		d.picture = kit.NewDrawing(d.draw)
		r.content.Objects = append(r.content.Objects, d.picture)
	}
	return r
}

// set shows or hides the rain, which falls only while someone sees it.
func (r *rain) set(shown, seen bool) {
	kit.ShowIf(shown, r.content)
	if shown && seen {
		r.last = time.Now()
		r.pulse.Start()
	} else {
		r.pulse.Stop()
	}
}

func (r *rain) tick(now time.Time) bool {
	r.clock, r.last = r.clock+now.Sub(r.last), now
	r.place()
	return true
}

func (r *rain) place() {
	size, pitch := r.content.Size(), kit.Dp(dropPitch)
	for _, d := range r.drops {
		length := pitch * float32(d.cells)
		fall := float64(size.Height + length)
		y := math.Mod(d.start*fall+r.clock.Seconds()*d.speed*float64(pitch), fall)
		kit.Box{X: float32(d.lane) * size.Width, Y: float32(y) - length, W: pitch, H: length}.Place(d.picture)
	}
}

func (d *drop) draw(p *paint.Pen) {
	cell := 1 / float64(d.cells)
	for i := range d.cells {
		ink := paint.Faded(kit.Colors().Accent, 0.2*float64(i+1)*cell)
		p.Box(paint.Point{Y: (float64(i)+0.5)*cell - 0.5}, cell*0.8, cell*0.8, cell*0.22).Fill(ink)
	}
}
