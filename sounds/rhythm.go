package sounds

import "time"

// The music is in four beats to the bar, at 111 beats a minute.
const (
	sixteenth = 135 * ms
	eighth    = 2 * sixteenth
	barLength = 16 * sixteenth
)

// A rhythm is what the accompaniment plays in each bar. Times are counted in
// sixteenths from the bar's start.
type rhythm struct {
	bass        []bassNote
	kick, snare []int
	// arpeggio has an index into the chord's tones for each eighth.
	arpeggio [8]int
}

type bassNote struct {
	at, length int
	interval   float64 // above the chord's root
}

var (
	walking = rhythm{
		bass: []bassNote{{0, 6, 1}, {6, 2, 1}, {8, 4, fifth}, {12, 4, 1}},
		kick: []int{0, 8}, snare: []int{4, 12},
		arpeggio: [8]int{0, 1, 2, 1, 0, 1, 2, 1},
	}
	syncopated = rhythm{
		bass: []bassNote{{0, 6, 1}, {6, 6, fifth}, {12, 2, octave}, {14, 2, fifth}},
		kick: []int{0, 6, 10}, snare: []int{4, 12},
		arpeggio: [8]int{2, 1, 0, 2, 1, 0, 2, 1},
	}
	halfTime = rhythm{
		bass: []bassNote{{0, 12, 1}, {10, 6, fifth}},
		kick: []int{0, 14}, snare: []int{8},
		arpeggio: [8]int{0, 2, 1, 2, 0, 2, 1, 0},
	}
	driving = rhythm{
		bass: []bassNote{{0, 3, 1}, {2, 2, 1}, {4, 2, octave}, {6, 2, 1}, {8, 3, 1}, {10, 2, 1}, {12, 2, octave}, {14, 2, fifth}},
		kick: []int{0, 4, 8, 12}, snare: []int{4, 12},
		arpeggio: [8]int{0, 2, 0, 1, 0, 2, 1, 2},
	}
)

func sixteenths(count int) time.Duration { return time.Duration(count) * sixteenth }
