package sounds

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
	skipping = rhythm{
		bass: []bassNote{{0, 3, 1}, {4, 2, fifth}, {8, 3, 1}, {12, 2, fifth}, {14, 2, octave}},
		kick: []int{0, 8}, snare: []int{4, 12, 14},
		arpeggio: [8]int{0, 2, 1, 2, 0, 2, 1, 2},
	}
	hammering = rhythm{
		bass: []bassNote{{0, 2, 1}, {3, 1, 1}, {6, 2, fifth}, {8, 2, 1}, {11, 1, 1}, {14, 2, octave}},
		kick: []int{0, 3, 8, 11}, snare: []int{4, 12, 15},
		arpeggio: [8]int{0, 0, 2, 0, 1, 1, 2, 0},
	}
	swaying = rhythm{
		bass: []bassNote{{0, 6, 1}, {6, 6, octave}, {12, 4, fifth}},
		kick: []int{0, 6}, snare: []int{3, 10, 12},
		arpeggio: [8]int{0, 1, 2, 0, 1, 2, 1, 2},
	}
	creeping = rhythm{
		bass: []bassNote{{0, 2, 1}, {4, 2, fifth}, {8, 2, octave}, {12, 2, fifth}},
		kick: []int{0, 2, 8, 10}, snare: []int{14},
		arpeggio: [8]int{2, 0, 1, 0, 2, 0, 1, 0},
	}
	marching = rhythm{
		bass: []bassNote{{0, 8, 1}, {8, 4, fifth}, {12, 4, 1}},
		kick: []int{0, 8, 11, 12}, snare: []int{0},
		arpeggio: [8]int{2, 1, 0, 1, 2, 1, 0, 1},
	}
)

// What the pieces strike on the snare's beats.
var (
	snareDrum = note{length: 130 * ms, pitch: 2200, level: 0.05, timbre: noise}
	woodBlock = note{length: 60 * ms, pitch: g5, level: 0.04, pan: 0.3, timbre: wood}
	anvil     = note{length: 160 * ms, pitch: 1710, level: 0.034, pan: 0.3, timbre: bell}
	droplet   = note{length: 90 * ms, pitch: c5, slideTo: e6, level: 0.035, pan: -0.3, timbre: round}
	owl       = note{length: 330 * ms, attack: 50 * ms, pitch: a4, slideTo: e4, level: 0.04, pan: -0.5, timbre: round}
	gong      = note{length: 1800 * ms, attack: 15 * ms, pitch: e3, level: 0.035, timbre: reed}
	zap       = note{length: 110 * ms, pitch: g6, slideTo: g4, level: 0.04, pan: 0.3, timbre: flute}
)
