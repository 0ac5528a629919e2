// Package room runs online matches. A [Hub] holds the rooms of one server,
// which is the authority on all that happens in them.
//
// Each room has a lock, under which its members' messages and its timers take
// turns. Nothing under that lock waits for the network.
package room

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/netip"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/snake/snake/internal/online/limit"
	"github.com/snake/snake/internal/online/wire"
)

// Config describes a hub.
type Config struct {
	// Limits is usually [DefaultLimits], with changes.
	Limits  Limits
	Proxies limit.Proxies
	// PublicURL is the base of rooms' links. Without it, each client is given
	// the address that it came by.
	PublicURL string
	// Logger may be nil.
	Logger *slog.Logger
	// Seed draws the seed of each round, and is nil for an unguessable one.
	Seed func() uint64
	// Versions is zero, except in tests that stand for an earlier release.
	Versions wire.Versions
}

// Hub serves rooms. It is safe for concurrent use.
type Hub struct {
	config Config
	count  counters

	connections, madeRooms       *limit.Counter
	requests, guesses, largeMaps *limit.Rate
	masterTurns                  *rate.Limiter

	// closing ends when Shutdown is called, which then waits for the sockets.
	closing context.Context
	close   context.CancelFunc
	sockets sync.WaitGroup

	// The locks are taken in this order: matching, a room's, mu.
	matching sync.Mutex
	mu       sync.Mutex
	rooms    map[wire.Code]*room
	// gathering is set while quick match is due to look for ready players.
	gathering *time.Timer
}

// NewHub returns a hub without rooms.
func NewHub(config Config) *Hub {
	config.Limits = config.Limits.resolved()
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	if config.Seed == nil {
		config.Seed = secretSeed
	}
	h := &Hub{
		config:      config,
		connections: limit.NewCounter(config.Limits.ConnectionsPerAddress),
		madeRooms:   limit.NewCounter(config.Limits.RoomsPerAddress),
		requests:    limit.NewRate(config.Limits.RequestsPerMinute, time.Minute),
		guesses:     limit.NewRate(config.Limits.GuessesPerMinute, time.Minute),
		masterTurns: rate.NewLimiter(masterTurnsPerSecond, masterTurnsPerSecond/4),
		rooms:       map[wire.Code]*room{},
	}
	if config.Limits.ConnectionsPerAddress > 0 {
		h.largeMaps = limit.NewRate(largeMapsPerMinute, time.Minute)
	}
	h.closing, h.close = context.WithCancel(context.Background())
	return h
}

// Register adds the routes that make rooms and connect to them. The page at a
// room's link is the caller's to serve.
func (h *Hub) Register(mux *http.ServeMux) {
	mux.HandleFunc("POST "+wire.RoomsPath, h.serveCreate)
	mux.HandleFunc("GET "+wire.SocketPath, h.serveSocket)
}

// Shutdown closes every room, tells the players why, and waits for them to
// hang up, for a second at most. [http.Server.Shutdown] does not reach sockets.
func (h *Hub) Shutdown(ctx context.Context) error {
	h.mu.Lock()
	h.close()
	if h.gathering != nil {
		h.gathering.Stop()
	}
	h.mu.Unlock()
	for _, r := range h.allRooms() {
		r.locked(func() { r.close(wire.Refuse(wire.ServerStopped)) })
	}
	done := make(chan struct{})
	go func() {
		h.sockets.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (h *Hub) allRooms() []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// open makes a room.
func (h *Hub) open(maker netip.Addr, rules wire.Rules, rivals wire.Rivals, public bool) (*room, *wire.Refusal) {
	if isLargeCustomMap(rules) && !h.largeMaps.Allow(maker) {
		return nil, wire.Refuse(wire.TooManyRequests)
	}
	b, err := newBoard(rules)
	if err != nil {
		return nil, badRules(wire.BadRules, err)
	}
	r := newRoom(h, maker, b, rivals, public)
	r.mu.Lock()
	defer r.mu.Unlock()
	if refused := h.add(r); refused != nil {
		return nil, refused
	}
	h.count.roomsMade.Add(1)
	r.open()
	return r, nil
}

func (h *Hub) add(r *room) *wire.Refusal {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch most := h.config.Limits.Rooms; {
	case h.closing.Err() != nil:
		return wire.Refuse(wire.ServerStopped)
	case most > 0 && len(h.rooms) >= most:
		return wire.Refuse(wire.NoRoomsLeft)
	case !h.madeRooms.Acquire(r.maker):
		return wire.Refuse(wire.TooManyRooms)
	}
	for r.code == "" || h.rooms[r.code] != nil {
		r.code = wire.NewCode()
	}
	h.rooms[r.code] = r
	return nil
}

func (h *Hub) remove(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.code)
	h.madeRooms.Release(r.maker)
}

func (h *Hub) refused(address netip.Addr, why *wire.Refusal) {
	h.count.refusals.Add(1)
	// Above the debug level, one client that is past a limit could fill the log.
	h.config.Logger.Debug("refused", "address", address, "why", why.Text)
}

// logPanic is for the deferred function that has recovered, where the stack still shows the cause.
func logPanic(log *slog.Logger, message string, cause any) {
	log.Error(message, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
}
