// Package submit sends scores to the leaderboard that the player has agreed
// to, and remembers what became of them. It belongs to the UI thread.
package submit

import (
	"context"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// startDelay keeps the queue of an earlier run from slowing the first frames.
const startDelay = 2 * time.Second

// Store is what a sender needs of a player's data. Only Options is kept to
// the UI thread.
type Store interface {
	Options() storage.Options
	Identity() storage.Identity
	Pending() []storage.Submission
	SetPending([]storage.Submission)
	LoadReplay(storage.GameID) (*replay.Replay, error)
}

// Sender sends nothing unless the options name a Leaderboard.
type Sender struct {
	store   Store
	outbox  *leaderboard.Outbox
	reports map[storage.GameID]leaderboard.Report
	ranked  int
	// destination is where the outbox sends, and as whom.
	destination destination

	twists  twistSupport
	post    func(func())
	changed func()

	ctx     context.Context
	start   *time.Timer
	stop    context.CancelFunc
	stopped chan struct{}
}

type destination struct {
	server   string
	identity leaderboard.Identity
}

// New returns a sender that will soon look at the queue. It reaches the UI
// thread through post, and there gives each report to onReport. It calls changed
// when [Sender.Ranks] has a new answer.
func New(store Store, post func(func()), onReport func(leaderboard.Report), changed func()) *Sender {
	ctx, stop := context.WithCancel(context.Background())
	s := &Sender{
		store: store, reports: map[storage.GameID]leaderboard.Report{},
		post: post, changed: changed, ctx: ctx,
		start: time.NewTimer(startDelay), stop: stop, stopped: make(chan struct{}),
	}
	s.outbox = leaderboard.NewOutbox(queueStore{store}, func(report leaderboard.Report) {
		post(func() {
			s.reports[report.Game] = report
			if report.Status == leaderboard.Ranked {
				s.ranked++
			}
			onReport(report)
		})
	})
	s.Follow()
	go func() {
		defer close(s.stopped)
		select {
		case <-s.start.C:
			s.outbox.Run(ctx)
		case <-ctx.Done():
		}
	}()
	return s
}

// Follow takes up a change in what the player has agreed to.
func (s *Sender) Follow() {
	next := s.destinationFor(s.store.Options().Leaderboard)
	if next == s.destination {
		return
	}
	s.destination = next
	client, _ := leaderboard.NewClient(next.server, next.identity) // without an address it is nil, which stops all sending
	s.outbox.SetClient(client)
}

// destinationFor names the player only to the server that they have agreed to.
func (s *Sender) destinationFor(server string) destination {
	if server == "" || server != s.store.Options().Leaderboard {
		return destination{server: server}
	}
	identity := s.store.Identity()
	return destination{server, leaderboard.Identity{Player: identity.Player, Secret: leaderboard.Secret(identity.Secret)}}
}

// Reader returns a client for reading the chosen server's leaderboard.
func (s *Sender) Reader() (*leaderboard.Client, error) {
	to := s.destinationFor(s.store.Options().Server)
	return leaderboard.NewClient(to.server, to.identity)
}

// Submit queues a finished game.
func (s *Sender) Submit(game storage.GameID, name string) {
	pending := leaderboard.Pending{Game: game, Name: name}
	s.reports[game] = leaderboard.Report{Pending: pending, Status: leaderboard.Queued}
	s.outbox.Add(pending)
	s.Retry()
}

// Rename passes on a new name for a game, if it was submitted in this run and
// not refused. A server takes the name from the game's second submission.
func (s *Sender) Rename(game storage.GameID, name string) {
	if report, sent := s.reports[game]; sent && report.Status != leaderboard.Rejected && report.Name != name {
		s.Submit(game, name)
	}
}

// Retry sends what waits without further delay.
func (s *Sender) Retry() {
	s.Follow()
	s.start.Reset(0)
	s.outbox.Retry()
}

// Report returns the latest report on a game, if there has been one in this run.
func (s *Sender) Report(game storage.GameID) (leaderboard.Report, bool) {
	report, ok := s.reports[game]
	return report, ok
}

// Waiting returns how many games are queued.
func (s *Sender) Waiting() int { return len(s.store.Pending()) }

// Ranked returns how many games have been ranked in this run.
func (s *Sender) Ranked() int { return s.ranked }

// Close gives up the try under way. What waits stays queued.
func (s *Sender) Close() {
	s.stop()
	<-s.stopped
}
