package leaderboard

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"time"

	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
)

// The wait between tries doubles from one of these to the other.
const (
	firstWait   = 2 * time.Second
	longestWait = 2 * time.Minute
)

// Run submits games, oldest first, until ctx is done.
func (o *Outbox) Run(ctx context.Context) {
	for wait := firstWait; ctx.Err() == nil; {
		var again <-chan time.Time
		if failed := o.flush(ctx); failed == nil {
			wait = firstWait
		} else {
			// The spread keeps players from all returning at once after an outage.
			again = time.After(max(wait, min(failed.RetryAfter, longestWait)) + rand.N(wait/2))
			wait = min(2*wait, longestWait)
		}
		select {
		case <-ctx.Done():
		case <-o.wake:
		case <-again:
		}
	}
}

// flush tries each waiting game once, and returns the last temporary failure, if any.
func (o *Outbox) flush(ctx context.Context) (failed *Error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	o.mu.Lock()
	select {
	case <-o.wake: // this pass covers whatever asked for one
	default:
	}
	client, waiting := o.client, o.queue.Pending()
	o.cancelTry = cancel
	o.mu.Unlock()
	if client == nil {
		return nil
	}
	for _, p := range waiting {
		var report Report
		if failed != nil && (failed.Code == Unreachable || failed.Code == RateLimited) {
			// These would stop any game. Others may be down to one, which must not hold up the rest.
			report = Report{Pending: p, Status: Queued, Err: failed}
		} else {
			report = o.try(ctx, client, p)
		}
		if report.Status != Queued {
			o.remove(p)
		} else if failed, _ = errors.AsType[*Error](report.Err); ctx.Err() != nil {
			return nil
		}
		o.report(report)
	}
	return failed
}

func (o *Outbox) try(ctx context.Context, client *Client, p Pending) Report {
	r, err := o.queue.LoadReplay(p.Game)
	if mayLoadLater(err) {
		return Report{Pending: p, Status: Queued, Err: ownError(Unavailable, msg.OnlineReplayUnreadable(), err)}
	}
	if err != nil {
		return Report{Pending: p, Status: Rejected, Err: ownError(ReplayLost, msg.OnlineReplayLost(), err)}
	}
	switch receipt, err := client.Submit(ctx, p.Name, r); {
	case err == nil:
		return Report{Pending: p, Status: Ranked, Receipt: receipt}
	case Refused(err):
		return Report{Pending: p, Status: Rejected, Err: err}
	default:
		return Report{Pending: p, Status: Queued, Err: err}
	}
}

// mayLoadLater reports whether a replay that could not be loaded is still there, for
// a later try or a later version.
func mayLoadLater(err error) bool {
	_, disk := errors.AsType[*fs.PathError](err)
	return disk && !errors.Is(err, fs.ErrNotExist) || errors.Is(err, replay.ErrNewer)
}
