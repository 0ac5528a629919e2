// Package submit carries scores to the leaderboard that the player has agreed
// to, and remembers what became of them. It belongs to the UI thread.
package submit

import (
	"context"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
	"github.com/snake/snake/storage"
)

// settleTime keeps games from an earlier run out of the way of the first frames.
const settleTime = 2 * time.Second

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
	// route is where the outbox sends, and as whom.
	route route

	start   *time.Timer
	stop    context.CancelFunc
	stopped chan struct{}
}

type route struct {
	server   string
	identity leaderboard.Identity
}

// New returns a sender that will soon look at the queue. It reaches the UI
// thread through post, and there gives each piece of news to heard.
func New(store Store, post func(func()), heard func(leaderboard.Report)) *Sender {
	ctx, stop := context.WithCancel(context.Background())
	c := &Sender{
		store: store, reports: map[storage.GameID]leaderboard.Report{},
		start: time.NewTimer(settleTime), stop: stop, stopped: make(chan struct{}),
	}
	c.outbox = leaderboard.NewOutbox(shelf{store}, func(report leaderboard.Report) {
		post(func() {
			c.reports[report.Game] = report
			if report.Status == leaderboard.Ranked {
				c.ranked++
			}
			heard(report)
		})
	})
	c.Follow()
	go func() {
		defer close(c.stopped)
		select {
		case <-c.start.C:
			c.outbox.Run(ctx)
		case <-ctx.Done():
		}
	}()
	return c
}

// Follow takes up a change in what the player has agreed to.
func (c *Sender) Follow() {
	next := c.routeTo(c.store.Options().Leaderboard)
	if next == c.route {
		return
	}
	c.route = next
	client, _ := leaderboard.NewClient(next.server, next.identity) // without an address it is nil, which stops all sending
	c.outbox.SetClient(client)
}

// routeTo names the player only to the server that they have agreed to.
func (c *Sender) routeTo(server string) route {
	if server == "" || server != c.store.Options().Leaderboard {
		return route{server: server}
	}
	identity := c.store.Identity()
	return route{server, leaderboard.Identity{Player: identity.Player, Secret: leaderboard.Secret(identity.Secret)}}
}

// Reader returns a client for reading the chosen server's leaderboard.
func (c *Sender) Reader() (*leaderboard.Client, error) {
	to := c.routeTo(c.store.Options().Server)
	return leaderboard.NewClient(to.server, to.identity)
}

// Submit queues a finished game.
func (c *Sender) Submit(game storage.GameID, name string) {
	pending := leaderboard.Pending{Game: game, Name: name}
	c.reports[game] = leaderboard.Report{Pending: pending, Status: leaderboard.Queued}
	c.outbox.Add(pending)
	c.Retry()
}

// Retry sends what waits without further delay.
func (c *Sender) Retry() {
	c.Follow()
	c.start.Reset(0)
	c.outbox.Retry()
}

// Report returns the latest news of a game, if there has been any in this run.
func (c *Sender) Report(game storage.GameID) (leaderboard.Report, bool) {
	report, ok := c.reports[game]
	return report, ok
}

// Waiting returns how many games are queued.
func (c *Sender) Waiting() int { return len(c.store.Pending()) }

// Ranked returns how many games have been ranked in this run.
func (c *Sender) Ranked() int { return c.ranked }

// Close gives up the try under way. What waits stays queued.
func (c *Sender) Close() {
	c.stop()
	<-c.stopped
}
