package room

import (
	"log/slog"
	"net/netip"
	"sync"
	"time"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/online/wire"
	"github.com/snake/snake/internal/rounds"
)

// room is a lobby and the matches played from it. Apart from locked and clock,
// its methods need mu.
type room struct {
	hub    *Hub
	code   wire.Code
	maker  netip.Addr
	public bool
	epoch  time.Time
	log    *slog.Logger

	mu     sync.Mutex
	closed bool
	board  *board
	rivals wire.Rivals
	toWin  int
	// people are in order of arrival, unless the host has mixed the teams.
	people []*member
	// absent are those who dropped out for longer than their places were kept.
	absent []*member
	host   *member
	lastID wire.MemberID

	state wire.State
	match *matchState
	// suspended is set while a match waits for anybody to reconnect.
	suspended bool
	// lastRound is the ID of the latest round.
	lastRound int
	// rivalMatches is how many matches each of the chosen rivals has won.
	rivalMatches [engine.MaxSnakes]int

	// active is when somebody last did something.
	active time.Time
	// next is the next step or round, or a public room's readyTimeout.
	next, idle, empty roomTimer
}

func newRoom(h *Hub, maker netip.Addr, b *board, rivals wire.Rivals, public bool) *room {
	now := time.Now()
	// The IDs up to MaxSnakes are the rivals'.
	return &room{hub: h, maker: maker, public: public, epoch: now, active: now, board: b, rivals: rivals, toWin: rounds.DefaultToWin, lastID: engine.MaxSnakes}
}

func (r *room) open() {
	// A code is a key to its room, so the log has only enough to tell rooms apart.
	r.log = r.hub.config.Logger.With("room", string(r.code[:3]))
	r.log.Info("room opened", "public", r.public, "address", r.maker)
	r.startEmptyTimer()
	r.watchIdle()
}

// locked acts under the lock, unless the room has closed. A panic closes the
// room, whose state is then in doubt, and spares the rest of the server.
func (r *room) locked(act func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(r.log, "room failed", cause)
			if !r.closed {
				r.close(wire.Refuse(wire.RoomFailed))
			}
		}
	}()
	act()
}

func (r *room) clock() time.Duration { return time.Since(r.epoch).Truncate(time.Millisecond) }

func (r *room) close(why *wire.Refusal) {
	r.closed = true
	r.next.stop()
	r.idle.stop()
	r.empty.stop()
	for _, m := range r.people {
		m.grace.stop()
		if m.conn != nil {
			m.conn.closeWith(why)
		}
	}
	r.hub.remove(r)
	r.log.Info("room closed", "why", why.Text)
}

func (r *room) startEmptyTimer() {
	if wait := r.hub.config.Limits.Empty; wait > 0 {
		r.set(&r.empty, wait, func() { r.close(wire.Refuse(wire.NobodyPlayed)) })
	}
}

func (r *room) watchIdle() {
	switch most, quiet := r.hub.config.Limits.Idle, time.Since(r.active); {
	case most == 0:
	case quiet >= most:
		r.close(wire.Refuse(wire.NobodyPlayed))
	default:
		r.set(&r.idle, most-quiet, r.watchIdle)
	}
}

func (r *room) broadcast(f frame) {
	for _, m := range r.people {
		m.send(f)
	}
}

// roomTimer is a timer that never fires once it has been stopped or set anew, even
// if it was already waiting for the room's lock.
type roomTimer struct{ timer *time.Timer }

func (r *room) set(a *roomTimer, after time.Duration, fire func()) {
	a.stop()
	var timer *time.Timer
	timer = time.AfterFunc(after, func() {
		r.locked(func() {
			if a.timer == timer {
				a.timer = nil
				fire()
			}
		})
	})
	a.timer = timer
}

func (a *roomTimer) pending() bool { return a.timer != nil }

func (a *roomTimer) stop() {
	if a.pending() {
		a.timer.Stop()
		a.timer = nil
	}
}
