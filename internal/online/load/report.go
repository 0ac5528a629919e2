package load

import "fmt"

// Report is what a run measured.
type Report struct {
	Players     int `json:"players"`
	Rooms       int `json:"rooms"`
	Disconnects int `json:"disconnects"`
	// Frames counts the steps that players received.
	Frames int64 `json:"frames"`
	// MissedSteps counts, over all players like Frames, the steps that fell due
	// while the server stood still.
	MissedSteps int64 `json:"missed_steps"`
	// LateP99 is how far behind the server's schedule 99% of steps were, at most.
	// A missed step is late by the rest of its stall.
	LateP99 float64 `json:"late_p99_ms"`
	// LateMax is the longest that a step, or the answer to a ping, was overdue.
	LateMax float64 `json:"late_max_ms"`
	// BytesPerPlayerSecond counts the payload that the server sent.
	BytesPerPlayerSecond float64 `json:"bytes_per_player_second"`
	// AliveShare is the part of the snakes that were alive, from 0 to 1, over all steps.
	AliveShare float64 `json:"alive_share"`
}

func (r Report) String() string {
	return fmt.Sprintf(`Players:       %d
Rooms:         %d
Disconnects:   %d
Frames:        %d
Missed steps:  %d
Lateness:      at most %.1f ms for 99%%, and %.1f ms at worst
Sent to each:  %.0f bytes a second
Snakes alive:  %.0f%%`, r.Players, r.Rooms, r.Disconnects, r.Frames, r.MissedSteps, r.LateP99, r.LateMax,
		r.BytesPerPlayerSecond, 100*r.AliveShare)
}
