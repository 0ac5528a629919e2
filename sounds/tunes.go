package sounds

import "time"

const ms = time.Millisecond

// Pitches in hertz. All but the warning's keep to C major, so that effects
// which overlap still agree.
const (
	c3  = 130.81
	c4  = 261.63
	eb4 = 311.13
	g4  = 392.00
	c5  = 523.25
	e5  = 659.26
	g5  = 783.99
	a5  = 880.00
	c6  = 1046.50
	e6  = 1318.51
	g6  = 1567.98
)

// A tune is the notes of one effect.
type tune []note

var tunes = [effectCount]tune{
	Eat: {
		{length: 90 * ms, pitch: g4, slideTo: e5, level: 0.34, timbre: round},
		{start: 45 * ms, length: 140 * ms, pitch: g5, level: 0.30, timbre: wood},
	},
	Star: {
		{length: 200 * ms, pitch: g5, level: 0.26, timbre: bell},
		{start: 55 * ms, length: 220 * ms, pitch: c6, level: 0.26, timbre: bell},
		{start: 110 * ms, length: 260 * ms, pitch: e6, level: 0.22, timbre: bell},
		{start: 165 * ms, length: 420 * ms, pitch: g6, level: 0.18, timbre: bell},
	},
	StarAppears: {
		{length: 220 * ms, pitch: e6, level: 0.13, timbre: bell},
		{start: 90 * ms, length: 340 * ms, pitch: g6, level: 0.11, timbre: bell},
	},
	// The upper notes carry the thud on phone speakers, which have no bass.
	Crash: {
		{length: 320 * ms, pitch: c3, slideTo: 45, level: 0.40, timbre: round},
		{length: 130 * ms, pitch: 370, slideTo: 120, level: 0.24, timbre: reed},
		{start: 90 * ms, length: 520 * ms, pitch: c4, slideTo: 98, level: 0.30, timbre: reed},
	},
	NewBest: {
		{length: 180 * ms, pitch: c5, level: 0.30, timbre: wood},
		{start: 90 * ms, length: 180 * ms, pitch: e5, level: 0.30, timbre: wood},
		{start: 180 * ms, length: 200 * ms, pitch: g5, level: 0.30, timbre: wood},
		{start: 270 * ms, length: 600 * ms, pitch: c6, level: 0.26, timbre: bell},
		{start: 270 * ms, length: 600 * ms, pitch: e5, level: 0.16, timbre: round},
	},
	Win: {
		{length: 220 * ms, pitch: g4, level: 0.32, timbre: reed},
		{start: 120 * ms, length: 220 * ms, pitch: c5, level: 0.32, timbre: reed},
		{start: 240 * ms, length: 220 * ms, pitch: e5, level: 0.32, timbre: reed},
		{start: 360 * ms, length: 380 * ms, pitch: g5, level: 0.30, timbre: reed},
		{start: 600 * ms, length: 200 * ms, pitch: a5, level: 0.26, timbre: reed},
		{start: 720 * ms, length: 1000 * ms, pitch: c6, level: 0.20, timbre: bell},
		{start: 720 * ms, length: 1000 * ms, pitch: g5, level: 0.13, timbre: round},
		{start: 720 * ms, length: 1000 * ms, pitch: e5, level: 0.13, timbre: round},
		{start: 720 * ms, length: 1000 * ms, pitch: c4, level: 0.16, timbre: reed},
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
}

func (t tune) length() time.Duration {
	var end time.Duration
	for _, n := range t {
		end = max(end, n.start+n.length)
	}
	return end
}
