package leaderboard

import (
	"context"
	"slices"
	"sync"

	"github.com/google/uuid"

	"github.com/snake/snake/engine/replay"
)

// Pending is a game that waits to be submitted.
type Pending struct {
	// Game is the ID in its replay's [replay.Meta].
	Game uuid.UUID
	Name string
}

// QueueStore keeps an [Outbox] from one run to the next. Its methods are called
// from any goroutine.
type QueueStore interface {
	// Pending returns the list last given to SetPending.
	Pending() []Pending
	// SetPending stores the list, and deals with any failure to do so.
	SetPending([]Pending)
	// LoadReplay returns a finished game. An error takes it out of the outbox,
	// unless the file is there but is unreadable or from a newer version.
	LoadReplay(game uuid.UUID) (*replay.Replay, error)
}

// Status is how far a submission has come.
type Status uint8

const (
	// Queued means that it waits for a server, or for another try.
	Queued Status = iota
	// Ranked means that the server has stored it.
	Ranked
	// Rejected means that it was refused for good.
	Rejected
)

// Report is news of a submission.
type Report struct {
	Pending
	Status Status
	// Receipt is set when the status is [Ranked].
	Receipt Receipt
	// Err says why it was rejected, or is still queued after a try. It is an [*Error].
	Err error
}

// Outbox submits games in the background, and keeps them until a server has
// ranked or refused them. It is safe for concurrent use.
type Outbox struct {
	queue  QueueStore
	report func(Report)
	wake   chan struct{}

	mu        sync.Mutex
	client    *Client
	cancelTry context.CancelFunc // the try under way
}

// NewOutbox returns an outbox that sends nothing until [Outbox.Run] is running
// and [Outbox.SetClient] has chosen a server. report is called by [Outbox.Add]
// and on Run's goroutine.
func NewOutbox(queue QueueStore, report func(Report)) *Outbox {
	return &Outbox{queue: queue, report: report, wake: make(chan struct{}, 1), cancelTry: func() {}}
}

// SetClient chooses where games go, those already waiting included. nil stops
// all sending.
func (o *Outbox) SetClient(client *Client) {
	o.mu.Lock()
	o.client = client
	o.cancelTry()
	o.mu.Unlock()
	o.Retry()
}

// Add queues a game, reports it as [Queued] and returns at once. A game that
// already waits takes the new name.
func (o *Outbox) Add(p Pending) {
	o.report(Report{Pending: p, Status: Queued})
	o.mu.Lock()
	o.queue.SetPending(append(o.without(func(other Pending) bool { return other.Game == p.Game }), p))
	o.mu.Unlock()
	o.Retry()
}

// Retry cuts short the wait before the next try.
func (o *Outbox) Retry() {
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *Outbox) remove(p Pending) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queue.SetPending(o.without(func(other Pending) bool { return other == p }))
}

func (o *Outbox) without(unwanted func(Pending) bool) []Pending {
	return slices.DeleteFunc(slices.Clone(o.queue.Pending()), unwanted)
}
