package client

import (
	"slices"
	"time"

	"github.com/snake/snake/internal/online/wire"
)

const (
	// samples is how many of the latest pings are remembered.
	samples = 16
	// margin is added to the slowest trip, for the scheduling at either end.
	margin = 8 * time.Millisecond
	// maxJitter keeps one stalled message from adding lag for many seconds.
	maxJitter = 80 * time.Millisecond
)

// clock relates the room's time to this device's. It never needs the offset
// between the two, or the delay one way, but only their sum in each direction,
// which a ping measures.
type clock struct {
	epoch time.Time
	// up is the room's time as a message arrived, less ours as it was sent. down
	// is ours as a message arrived, less the room's as it was sent.
	up, down []time.Duration
	// guess stands in for down until the first pong.
	guess time.Duration
}

func newClock() *clock { return &clock{epoch: time.Now()} }

func (c *clock) now() time.Duration { return time.Since(c.epoch) }

// reset forgets the last connection, which may have taken another route.
func (c *clock) reset(room time.Duration, at time.Time) {
	c.up, c.down, c.guess = nil, nil, at.Sub(c.epoch)-room
}

func (c *clock) pong(m *wire.Pong, at time.Time) {
	keep := max(len(c.up)-samples+1, 0)
	c.up = append(c.up[keep:], m.Clock-m.Sent)
	c.down = append(c.down[keep:], at.Sub(c.epoch)-m.Clock)
}

func (c *clock) settled() bool { return len(c.up) == samples }

func (c *clock) roundTrip() time.Duration {
	up, _ := spread(c.up)
	down, _ := spread(c.down)
	return max(up+down, 0)
}

// ahead returns the last moment at which a message is sure to reach the room by
// the given time.
func (c *clock) ahead(room time.Duration) time.Time {
	if len(c.up) == 0 {
		return c.epoch.Add(room + c.guess)
	}
	_, slow := spread(c.up)
	return c.epoch.Add(room - slow)
}

// behind returns the first moment at which a message that the room sent at the
// given time is sure to be here.
func (c *clock) behind(room time.Duration) time.Time {
	if len(c.down) == 0 {
		return c.epoch.Add(room + c.guess)
	}
	_, slow := spread(c.down)
	return c.epoch.Add(room + slow)
}

// spread returns the usual trip, and one that few will be slower than.
func spread(trips []time.Duration) (usual, slow time.Duration) {
	if len(trips) == 0 {
		return 0, 0
	}
	sorted := slices.Sorted(slices.Values(trips))
	usual = sorted[len(sorted)/2]
	// A few samples understate the worst, so a quarter of their range is added.
	worst, best := sorted[len(sorted)-1], sorted[0]
	return usual, usual + min(worst-usual+(worst-best)/4, maxJitter) + margin
}
