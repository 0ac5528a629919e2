package client

import (
	"time"

	"github.com/snake/snake/internal/match"
	"github.com/snake/snake/internal/online/wire"
)

const (
	// slew is the fraction of a step by which it may be stretched or squeezed.
	slew = 10
	// maxDrift is how many steps late the screen may be before it jumps ahead.
	maxDrift = 3
	// maxSilence is how long prediction goes on once the server is overdue.
	maxSilence = 500 * time.Millisecond
)

// target returns the ideal moment at which to show a tick.
func (r *round) target(tick int) time.Time {
	at := r.pace.Next + time.Duration(tick-r.latest().Tick()-1)*r.pace.Span
	if !r.steers() {
		return r.clock.behind(at)
	}
	return r.clock.ahead(at)
}

// due returns when advance is next to be called, if it is.
func (r *round) due() (time.Time, bool) {
	if r.frame.Phase == match.Counting {
		return r.target(1).Add(-time.Duration(r.frame.Count-1) * wire.CountStep), !r.stalled
	}
	return r.frame.At.Add(r.frame.Span), r.frame.Phase != match.Over && !r.stalled
}

// advance moves the count-in or the game on, if that is due.
func (r *round) advance() {
	due, ok := r.due()
	switch {
	case !ok || time.Now().Before(due):
	case r.frame.Phase == match.Counting && time.Now().Before(r.target(1)):
		r.count()
	default:
		r.step(due)
	}
}

func (r *round) count() {
	left := int((time.Until(r.target(1)) + wire.CountStep - 1) / wire.CountStep)
	if r.frame.Phase == match.Counting {
		left = min(left, r.frame.Count-1)
	}
	r.frame.Phase, r.frame.Count = match.Counting, min(max(left, 1), wire.CountFrom)
	r.publish(false, nil)
}

func (r *round) step(at time.Time) {
	now, tick, span := time.Now(), r.shown()+1, r.pace.Span
	if now.Sub(at) > span/2 {
		at = now
	}
	// After a stall or on arrival, jump to the present, since slewing there would take long.
	if late := at.Sub(r.target(tick)); late > maxDrift*span || r.frame.Before == nil {
		tick += int(max(late, 0) / span)
	}
	if tick = min(tick, r.lastShowable()); tick <= r.shown() {
		r.stalled = true
		return
	}
	was, f := r.frame, &r.frame
	f.Phase, f.At = match.Running, at
	f.Before, f.Game = r.positions(tick)
	drift := r.target(r.shown() + 1).Sub(at.Add(span))
	f.Span = span + min(max(drift, -span/slew), span/slew)
	if f.Before != nil && f.Before.Tick() == was.Game.Tick() {
		r.publish(true, mistake(was, f.Before))
	} else {
		r.publish(true, nil)
	}
}

// lastShowable returns the last tick that may be shown before more is confirmed.
func (r *round) lastShowable() int {
	latest := r.latest()
	// A player who has just crashed is still ahead, and falls back by slewing.
	if latest.Over() || r.snake == wire.None {
		return latest.Tick()
	}
	return latest.Tick() + 1 + int(min((r.clock.roundTrip()+maxSilence)/r.pace.Span, maxWaiting/2))
}
