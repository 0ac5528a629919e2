package load

import (
	"sync/atomic"
	"time"
)

// Lateness is counted in buckets; the last holds all from 10 s up.
const (
	bucketWidth = 100 * time.Microsecond
	buckets     = 100_000
)

// period is the part of a run that is measured. All times here count from the
// run's start.
type period struct{ from, to time.Duration }

func (p *period) holds(at time.Duration) bool { return p != nil && p.from <= at && at <= p.to }

// totals adds up what the players see during the period. It is safe for concurrent use.
type totals struct {
	// period is nil while the rooms are filling.
	period atomic.Pointer[period]

	disconnects, bytes, alive, snakes atomic.Int64
	frames, missedSteps, longestWait  atomic.Int64
	lateness                          [buckets]atomic.Int64
}

func (t *totals) received(at time.Duration, bytes int) {
	if t.period.Load().holds(at) {
		t.bytes.Add(int64(bytes))
	}
}

// disconnected also counts a player who was cut off while the rooms were filling.
func (t *totals) disconnected(at time.Duration) {
	if p := t.period.Load(); p == nil || at < p.to {
		t.disconnects.Add(1)
	}
}

func (t *totals) step(at time.Duration, alive, snakes int) {
	if t.period.Load().holds(at) {
		t.alive.Add(int64(alive))
		t.snakes.Add(int64(snakes))
	}
}

func (t *totals) frame(due, arrived time.Duration) {
	t.waited(due, arrived)
	if t.period.Load().holds(arrived) {
		t.frames.Add(1)
		t.addLateness(arrived - due)
	}
}

// missed counts the steps, one span apart, that fell due while one that was due
// at from was awaited. Without them a stall of any length would be one late frame.
func (t *totals) missed(from, until, span time.Duration) {
	p := t.period.Load()
	if p == nil {
		return
	}
	t.waited(from, until)
	until = min(until, p.to)
	for due := from + span; due <= until; due += span {
		if p.holds(due) {
			t.missedSteps.Add(1)
			t.addLateness(until - due)
		}
	}
}

// waited notes a wait that reaches into the period. It counts up to the period's end.
func (t *totals) waited(from, until time.Duration) {
	p := t.period.Load()
	if p == nil || until < p.from {
		return
	}
	wait := int64(min(until, p.to) - from)
	for longest := t.longestWait.Load(); wait > longest && !t.longestWait.CompareAndSwap(longest, wait); {
		longest = t.longestWait.Load()
	}
}

func (t *totals) addLateness(late time.Duration) {
	t.lateness[min((late+bucketWidth-1)/bucketWidth, buckets-1)].Add(1)
}

func (t *totals) report(config Config, rooms int) Report {
	r := Report{
		Players: config.Players, Rooms: rooms, Disconnects: int(t.disconnects.Load()),
		Frames: t.frames.Load(), MissedSteps: t.missedSteps.Load(),
		BytesPerPlayerSecond: float64(t.bytes.Load()) / float64(config.Players) / config.Duration.Seconds(),
		AliveShare:           float64(t.alive.Load()) / float64(max(t.snakes.Load(), 1)),
	}
	r.LateMax = millis((time.Duration(t.longestWait.Load()) + bucketWidth - 1).Truncate(bucketWidth))
	for n, within := 0, int64(0); within*100 < (r.Frames+r.MissedSteps)*99; n++ {
		within += t.lateness[n].Load()
		r.LateP99 = millis(time.Duration(n) * bucketWidth)
	}
	return r
}

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
