package sounds

import (
	"time"

	"github.com/faiface/beep"
)

const (
	ms = time.Millisecond

	sampleRate beep.SampleRate = 48000
)

// A timbre is the strength of each harmonic, from the fundamental up. The
// strengths add up to one.
type timbre [4]float64

var (
	round = timbre{0.88, 0.12}
	wood  = timbre{0.78, 0.10, 0, 0.12}
	bell  = timbre{0.72, 0.20, 0.08}
	reed  = timbre{0.52, 0.24, 0.16, 0.08}
	flute = timbre{0.80, 0.04, 0.16}
	// noise has no harmonics: it is a band of hiss around the note's pitch.
	noise = timbre{}
)

// A note is a tone that rises and then dies away.
type note struct {
	start, length time.Duration
	attack        time.Duration // the time to rise, or zero for a struck note
	pitch         float64
	slideTo       float64 // the pitch at the end, or zero for a steady note
	level         float64
	pan           float64 // from -1, left, to 1, right
	timbre        timbre
}

// streamer plays the note once, after the silence that comes before it.
func (n note) streamer() beep.Streamer {
	v := newVoice(n)
	return beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		if v.ended() {
			return 0, false
		}
		clear(samples)
		v.addTo(samples)
		return len(samples), true
	})
}
