package widgets

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/paint"
)

// drawMeter has a bar for each speed, the slowest included: a snake that moves
// never has an empty meter.
func (h *HUD) drawMeter(p *paint.Pen) {
	const bars = engine.MaxSpeed + 1
	colors, pitch := kit.Colors(), p.Width()/float64(bars)
	for bar := range bars {
		ink := paint.Mix(colors.Panel, colors.Text, 0.1)
		if bar <= h.readout.Speed {
			ink = colors.Accent
		}
		height := 0.45 + 0.55*float64(bar)/float64(engine.MaxSpeed)
		p.Box(paint.Point{X: pitch*(float64(bar)+0.5) - p.Width()/2, Y: (1 - height) / 2}, pitch*0.72, height, pitch*0.2).Fill(ink)
	}
}

// drawHunger draws a bar that empties, and turns to the color of danger near its end.
func (h *HUD) drawHunger(p *paint.Pen) {
	colors, status := kit.Colors(), h.readout.Status
	share, ink := float64(status.Meter)/float64(max(status.FullMeter, 1)), colors.Gold
	track := paint.Mix(colors.Panel, colors.Text, 0.1)
	if share < 0.25 {
		ink, track = colors.Danger, paint.Mix(track, colors.Danger, 0.3)
	}
	p.Box(paint.Point{}, p.Width(), 1, 0.3).Fill(track)
	if width := p.Width() * share; width > 0 {
		p.Box(paint.Point{X: (width - p.Width()) / 2}, width, 1, min(0.3, width/2)).Fill(ink)
	}
}

// timer is the steps left of an item's effect.
type timer struct {
	item  engine.ItemKind
	steps int
}

func timersOf(status engine.Status) (running []timer) {
	for _, t := range [...]timer{{engine.ToadstoolItem, status.Poisoned}, {engine.SnailItem, status.Slowed}, {engine.GemItem, status.Doubled}} {
		if t.steps > 0 {
			running = append(running, t)
		}
	}
	return running
}

// drawTimers draws a ring round each item. All rings run out at one rate, so a
// long effect's stays full at first.
func (h *HUD) drawTimers(p *paint.Pen) {
	const fullRing = 30
	timers := timersOf(h.readout.Status)
	side := min(1, p.Width()/float64(max(len(timers), 1)))
	for i, t := range timers {
		p.Placed(paint.Point{X: side*(float64(i)+0.5) - p.Width()/2}, 0, side, func() {
			p.TimedIcon(t.item, float64(t.steps)/fullRing, kit.Colors())
		})
	}
}
