// Package progress lets long work say how far it has come, stop when it is
// cancelled, and leave a browser's one thread time to draw.
package progress

import (
	"context"
	"runtime"
	"time"
)

const (
	// reportSteps is how many reports a piece of work makes at most.
	reportSteps = 100
	// slice is the longest that work keeps a browser's thread. It then rests
	// for long enough that the page can paint.
	slice, rest = 24 * time.Millisecond, 4 * time.Millisecond
)

// Meter follows one piece of work, on that work's goroutine.
type Meter struct {
	ctx    context.Context
	report func(share float64)
	// reported is the last step that was reported.
	reported int
	// yields is set where goroutines share one thread and are never preempted.
	yields bool
	rested time.Time
}

// NewMeter returns a meter that calls report, unless it is nil, with shares from 0 to 1.
func NewMeter(ctx context.Context, report func(share float64)) *Meter {
	return &Meter{ctx: ctx, report: report, yields: runtime.GOOS == "js", rested: time.Now()}
}

// Advance notes that done of total units are behind. Work must call it every
// few milliseconds, and stop if it returns an error.
func (m *Meter) Advance(done, total int) error {
	share := min(float64(done)/float64(max(total, 1)), 1)
	if step := int(share * reportSteps); step > m.reported && m.report != nil {
		m.reported = step
		m.report(share)
	}
	if m.yields && time.Since(m.rested) >= slice {
		time.Sleep(rest)
		m.rested = time.Now()
	}
	return m.ctx.Err()
}
