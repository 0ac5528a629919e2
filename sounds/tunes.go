package sounds

import "time"

// A tune is the notes of one effect. They leave no silence between them, which a browser would skip.
type tune []note

// appleScale is what quick apples climb. It is pentatonic, which suits every
// chord of the music.
var appleScale = [...]float64{c5, d5, e5, g5, a5, c6, d6, e6}

// eatTune is a crunch, a gulp and a note of [appleScale].
func eatTune(step int) tune {
	pitch := appleScale[max(0, min(step, len(appleScale)-1))]
	return tune{
		{length: 45 * ms, pitch: 1500, slideTo: 900, level: 0.10, timbre: noise},
		{length: 80 * ms, pitch: pitch / octave, slideTo: pitch, level: 0.28, timbre: round},
		{start: 45 * ms, length: 190 * ms, pitch: pitch, level: 0.34, timbre: bell},
	}
}

var tunes = [effectCount]tune{
	Eat: eatTune(0),
	Star: {
		{length: 200 * ms, pitch: g5, level: 0.26, timbre: bell},
		{start: 55 * ms, length: 220 * ms, pitch: c6, level: 0.26, timbre: bell},
		{start: 110 * ms, length: 260 * ms, pitch: e6, level: 0.22, timbre: bell},
		{start: 165 * ms, length: 420 * ms, pitch: g6, level: 0.18, timbre: bell},
		{start: 260 * ms, length: 420 * ms, pitch: c7, level: 0.07, timbre: round},
	},
	StarAppears: {
		{length: 220 * ms, pitch: e6, level: 0.19, timbre: bell},
		{start: 90 * ms, length: 340 * ms, pitch: g6, level: 0.16, timbre: bell},
	},
	// A thud, a burst, two bounces and a groan. The upper notes carry the thud
	// on phone speakers, which have no bass.
	Crash: {
		{length: 320 * ms, pitch: c3, slideTo: 45, level: 0.32, timbre: round},
		{length: 130 * ms, pitch: 370, slideTo: 120, level: 0.20, timbre: reed},
		{length: 380 * ms, pitch: 1100, slideTo: 250, level: 0.20, timbre: noise},
		{start: 170 * ms, length: 90 * ms, pitch: g3, slideTo: g2, level: 0.20, timbre: wood},
		{start: 290 * ms, length: 80 * ms, pitch: e3, slideTo: f2, level: 0.13, timbre: wood},
		{start: 140 * ms, length: 680 * ms, attack: 60 * ms, pitch: g4, slideTo: c3, level: 0.24, timbre: reed},
	},
	RivalCrash: {
		{length: 200 * ms, pitch: e4, slideTo: g2, level: 0.28, timbre: reed},
		{length: 160 * ms, pitch: 800, slideTo: 300, level: 0.14, timbre: noise},
	},
	NewBest: {
		{length: 180 * ms, pitch: c5, level: 0.30, timbre: wood},
		{start: 90 * ms, length: 180 * ms, pitch: e5, level: 0.30, timbre: wood},
		{start: 180 * ms, length: 200 * ms, pitch: g5, level: 0.30, timbre: wood},
		{start: 270 * ms, length: 600 * ms, pitch: c6, level: 0.26, timbre: bell},
		{start: 270 * ms, length: 600 * ms, pitch: e5, level: 0.16, timbre: round},
		{start: 450 * ms, length: 300 * ms, pitch: e6, level: 0.10, timbre: bell},
		{start: 540 * ms, length: 420 * ms, pitch: g6, level: 0.09, timbre: bell},
	},
	// A fanfare over the chords C, F, G and C, a cymbal, and sparks.
	Win: {
		{length: 220 * ms, pitch: g4, level: 0.32, timbre: reed},
		{start: 120 * ms, length: 220 * ms, pitch: c5, level: 0.32, timbre: reed},
		{start: 240 * ms, length: 220 * ms, pitch: e5, level: 0.32, timbre: reed},
		{start: 360 * ms, length: 420 * ms, pitch: g5, level: 0.28, timbre: reed},
		{start: 360 * ms, length: 420 * ms, pitch: c4, level: 0.16, timbre: reed},
		{start: 720 * ms, length: 340 * ms, pitch: a5, level: 0.26, timbre: reed},
		{start: 720 * ms, length: 340 * ms, pitch: f4, level: 0.16, timbre: reed},
		{start: 960 * ms, length: 340 * ms, pitch: b5, level: 0.24, timbre: reed},
		{start: 960 * ms, length: 340 * ms, pitch: g4, level: 0.16, timbre: reed},
		{start: 1200 * ms, length: 1300 * ms, pitch: c6, level: 0.18, timbre: bell},
		{start: 1200 * ms, length: 1300 * ms, pitch: g5, level: 0.11, timbre: round},
		{start: 1200 * ms, length: 1300 * ms, pitch: e5, level: 0.11, timbre: round},
		{start: 1200 * ms, length: 1300 * ms, pitch: c4, level: 0.14, timbre: reed},
		{start: 1200 * ms, length: 700 * ms, pitch: c3, level: 0.12, timbre: round},
		{start: 1200 * ms, length: 900 * ms, pitch: 4500, level: 0.02, timbre: noise},
		{start: 1500 * ms, length: 300 * ms, pitch: e6, level: 0.09, timbre: bell},
		{start: 1620 * ms, length: 300 * ms, pitch: g6, level: 0.08, timbre: bell},
		{start: 1740 * ms, length: 600 * ms, pitch: c7, level: 0.07, timbre: round},
	},
	Move: {
		{length: 55 * ms, pitch: e5, level: 0.16, timbre: wood},
	},
	Choose: {
		{length: 90 * ms, pitch: c5, level: 0.24, timbre: wood},
		{start: 55 * ms, length: 150 * ms, pitch: g5, level: 0.24, timbre: wood},
	},
	Count: {
		{length: 170 * ms, pitch: c5, level: 0.32, timbre: wood},
	},
	Go: {
		{length: 420 * ms, pitch: c6, level: 0.26, timbre: wood},
		{length: 420 * ms, pitch: g5, level: 0.18, timbre: round},
	},
	Warning: {
		{length: 190 * ms, pitch: g4, level: 0.32, timbre: reed},
		{start: 150 * ms, length: 280 * ms, pitch: eb4, level: 0.34, timbre: reed},
	},
	// The tick lies above the melody, where it can be soft and still be heard.
	Turn: {
		{length: 26 * ms, attack: 2 * ms, pitch: g6, slideTo: d6, level: 0.15, timbre: round},
	},

	// The twists.

	// A jingle of metal.
	Key: {
		{length: 120 * ms, pitch: g6, level: 0.22, timbre: bell},
		{start: 40 * ms, length: 120 * ms, pitch: e6, level: 0.22, timbre: bell},
		{start: 90 * ms, length: 240 * ms, pitch: c7, level: 0.14, timbre: round},
	},
	// A latch, and a rising fourth.
	Unlock: {
		{length: 60 * ms, pitch: 1200, level: 0.16, timbre: noise},
		{start: 60 * ms, length: 120 * ms, pitch: g4, level: 0.30, timbre: wood},
		{start: 140 * ms, length: 300 * ms, pitch: c5, level: 0.32, timbre: bell},
	},
	// A scrape on the floor.
	Push: {
		{length: 130 * ms, attack: 25 * ms, pitch: 420, slideTo: 560, level: 0.20, timbre: noise},
		{length: 110 * ms, pitch: g3, level: 0.28, timbre: wood},
	},
	// A crack, and falling planks.
	Break: {
		{length: 110 * ms, pitch: 1500, slideTo: 700, level: 0.20, timbre: noise},
		{length: 90 * ms, pitch: a4, slideTo: d4, level: 0.26, timbre: wood},
		{start: 80 * ms, length: 70 * ms, pitch: e4, level: 0.22, timbre: wood},
		{start: 140 * ms, length: 80 * ms, pitch: b3, level: 0.18, timbre: wood},
	},
	// Two tones that sag, and beat against each other.
	Toadstool: {
		{length: 520 * ms, attack: 20 * ms, pitch: a4, slideTo: eb4, level: 0.20, timbre: reed},
		{length: 520 * ms, attack: 20 * ms, pitch: a4 * 1.03, slideTo: eb4 * 1.03, level: 0.20, timbre: flute},
	},
	// A hiss, and two beeps.
	Fuse: {
		{length: 420 * ms, attack: 40 * ms, pitch: 2400, slideTo: 3400, level: 0.04, timbre: noise},
		{length: 90 * ms, pitch: b5, level: 0.28, timbre: flute},
		{start: 160 * ms, length: 90 * ms, pitch: b5, level: 0.28, timbre: flute},
	},
	// A boom that rumbles away.
	Blast: {
		{length: 700 * ms, pitch: 800, slideTo: 90, level: 0.36, timbre: noise},
		{length: 420 * ms, pitch: e3, slideTo: 38, level: 0.34, timbre: reed},
	},
	// A dive and a swoop.
	Warp: {
		{length: 130 * ms, pitch: g5, slideTo: g4, level: 0.24, timbre: flute},
		{start: 80 * ms, length: 260 * ms, attack: 30 * ms, pitch: g4, slideTo: g6, level: 0.30, timbre: round},
	},
	// Up, and back down.
	Flip: {
		{length: 110 * ms, pitch: e4, slideTo: e5, level: 0.30, timbre: wood},
		{start: 100 * ms, length: 150 * ms, pitch: e5, slideTo: e4, level: 0.30, timbre: wood},
	},
	// Two snips.
	Scissors: {
		{length: 50 * ms, pitch: 2200, level: 0.07, timbre: noise},
		{length: 120 * ms, pitch: d6, slideTo: a5, level: 0.30, timbre: round},
		{start: 120 * ms, length: 50 * ms, pitch: 2200, level: 0.07, timbre: noise},
		{start: 120 * ms, length: 90 * ms, pitch: e6, slideTo: b5, level: 0.30, timbre: round},
	},
	// Steps that wind down.
	Snail: {
		{length: 200 * ms, pitch: e5, level: 0.28, timbre: flute},
		{start: 130 * ms, length: 280 * ms, pitch: c5, level: 0.28, timbre: flute},
		{start: 330 * ms, length: 480 * ms, attack: 30 * ms, pitch: g4, slideTo: e4, level: 0.28, timbre: flute},
	},
	// A shimmer of fifths.
	Gem: {
		{length: 420 * ms, pitch: a5, level: 0.20, timbre: bell},
		{length: 420 * ms, pitch: e6, level: 0.16, timbre: round},
		{start: 110 * ms, length: 480 * ms, pitch: d6, level: 0.16, timbre: bell},
		{start: 110 * ms, length: 480 * ms, pitch: a5 * octave, level: 0.10, timbre: round},
	},
	// A short growl, since it comes on every step.
	Hunger: {
		{length: 130 * ms, attack: 15 * ms, pitch: a3, slideTo: e3, level: 0.34, timbre: reed},
	},
	// A clunk.
	Brick: {
		{length: 100 * ms, pitch: e4, slideTo: c4, level: 0.32, timbre: wood},
		{length: 60 * ms, pitch: 700, level: 0.14, timbre: noise},
	},
	// A grinding that swells, and comes to rest.
	Stone: {
		{start: 60 * ms, length: 300 * ms, attack: 110 * ms, pitch: 260, slideTo: 380, level: 0.26, timbre: noise},
		{start: 250 * ms, length: 160 * ms, pitch: a3, slideTo: a2, level: 0.32, timbre: reed},
	},
	// A zip.
	Arrow: {
		{length: 110 * ms, attack: 12 * ms, pitch: d5, slideTo: d6, level: 0.30, timbre: flute},
	},
	// A nibble.
	Morsel: {
		{length: 80 * ms, pitch: a4, slideTo: a5, level: 0.34, timbre: round},
	},
	// A call that climbs back.
	Comeback: {
		{length: 160 * ms, pitch: c4, level: 0.30, timbre: reed},
		{start: 90 * ms, length: 160 * ms, pitch: g4, level: 0.30, timbre: reed},
		{start: 180 * ms, length: 360 * ms, pitch: d5, slideTo: e5, level: 0.28, timbre: reed},
	},
	// A step up.
	SplitAhead: {
		{start: 90 * ms, length: 120 * ms, pitch: c6, level: 0.26, timbre: flute},
		{start: 190 * ms, length: 260 * ms, pitch: g6, level: 0.22, timbre: round},
	},
	// A step down.
	SplitBehind: {
		{start: 90 * ms, length: 120 * ms, pitch: e4, level: 0.28, timbre: flute},
		{start: 190 * ms, length: 260 * ms, pitch: c4, level: 0.28, timbre: flute},
	},

	// The journey.

	// A run up, onto a chord.
	Goal: {
		{length: 140 * ms, pitch: g4, level: 0.24, timbre: round},
		{start: 70 * ms, length: 140 * ms, pitch: a4, level: 0.24, timbre: round},
		{start: 140 * ms, length: 140 * ms, pitch: b4, level: 0.24, timbre: round},
		{start: 210 * ms, length: 520 * ms, pitch: c5, level: 0.26, timbre: reed},
		{start: 210 * ms, length: 520 * ms, pitch: e4, level: 0.14, timbre: round},
	},
	FirstStar:  starTune(e5, c5),
	SecondStar: starTune(g5, e5),
	ThirdStar: append(starTune(c6, g5),
		note{start: 150 * ms, length: 300 * ms, pitch: e6, level: 0.09, timbre: bell},
		note{start: 260 * ms, length: 600 * ms, pitch: g6, level: 0.09, timbre: round}),
}

// starTune is two chimes.
func starTune(high, low float64) tune {
	return tune{
		{length: 480 * ms, attack: 12 * ms, pitch: high, level: 0.22, timbre: round},
		{start: 30 * ms, length: 380 * ms, pitch: low, level: 0.10, timbre: round},
	}
}

func (t tune) length() time.Duration {
	var end time.Duration
	for _, n := range t {
		end = max(end, n.start+n.length)
	}
	return end
}
