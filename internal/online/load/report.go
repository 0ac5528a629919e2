package load

import (
	"fmt"
	"sync/atomic"
	"time"
)

// Report is what a run measured.
type Report struct {
	Players     int `json:"players"`
	Rooms       int `json:"rooms"`
	Disconnects int `json:"disconnects"`
	// Frames counts the steps that players received.
	Frames int64 `json:"frames"`
	// LateP99 is how far behind the server's schedule 99% of frames came, at most.
	LateP99 float64 `json:"late_p99_ms"`
	// BytesPerPlayerSecond counts the payload that the server sent.
	BytesPerPlayerSecond float64 `json:"bytes_per_player_second"`
	// AliveShare is the part of the snakes that were alive, from 0 to 1, over all steps.
	AliveShare float64 `json:"alive_share"`
}

func (r Report) String() string {
	return fmt.Sprintf(`Players:       %d
Rooms:         %d
Disconnects:   %d
Frames:        %d, 99%% of them at most %.1f ms late
Sent to each:  %.0f bytes a second
Snakes alive:  %.0f%%`, r.Players, r.Rooms, r.Disconnects, r.Frames, r.LateP99, r.BytesPerPlayerSecond, 100*r.AliveShare)
}

// Lateness is counted in buckets; the last holds all from 10 s up.
const (
	bucketWidth = 100 * time.Microsecond
	buckets     = 100_000
)

// tally counts while it is open, except for disconnects, which always count.
type tally struct {
	open                              atomic.Bool
	disconnects, bytes, alive, snakes atomic.Int64
	lateness                          [buckets]atomic.Int64
}

func (t *tally) received(bytes int) {
	if t.open.Load() {
		t.bytes.Add(int64(bytes))
	}
}

func (t *tally) frame(late time.Duration) {
	if t.open.Load() {
		t.lateness[min((late+bucketWidth-1)/bucketWidth, buckets-1)].Add(1)
	}
}

func (t *tally) step(alive, snakes int) {
	if t.open.Load() {
		t.alive.Add(int64(alive))
		t.snakes.Add(int64(snakes))
	}
}

func (t *tally) report(config Config, rooms int) Report {
	r := Report{
		Players: config.Players, Rooms: rooms, Disconnects: int(t.disconnects.Load()),
		BytesPerPlayerSecond: float64(t.bytes.Load()) / float64(config.Players) / config.Duration.Seconds(),
		AliveShare:           float64(t.alive.Load()) / float64(max(t.snakes.Load(), 1)),
	}
	for n := range t.lateness {
		r.Frames += t.lateness[n].Load()
	}
	for n, within := 0, int64(0); within*100 < r.Frames*99; n++ {
		within += t.lateness[n].Load()
		r.LateP99 = float64(time.Duration(n)*bucketWidth) / float64(time.Millisecond)
	}
	return r
}
