package sounds

import "time"

// A tune is the notes of one effect.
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
}

func (t tune) length() time.Duration {
	var end time.Duration
	for _, n := range t {
		end = max(end, n.start+n.length)
	}
	return end
}
