package sounds

import (
	"math"
	"time"

	"github.com/faiface/beep"
)

const (
	sampleRate beep.SampleRate = 48000

	// attack is short enough to sound struck, and long enough not to click.
	attack = 5 * ms
)

// A timbre is the strength of each harmonic, from the fundamental up. The
// strengths add up to one.
type timbre [4]float64

var (
	round = timbre{0.88, 0.12}
	wood  = timbre{0.78, 0.10, 0, 0.12}
	bell  = timbre{0.72, 0.20, 0.08}
	reed  = timbre{0.52, 0.24, 0.16, 0.08}
)

// A note is a struck tone that dies away.
type note struct {
	start, length time.Duration
	pitch         float64
	slideTo       float64 // the pitch at the end, or zero for a steady note
	level         float64
	timbre        timbre
}

// streamer plays the note once, after the silence that comes before it.
func (n note) streamer() beep.Streamer {
	frames := sampleRate.N(n.length)
	step := 2 * math.Pi * n.pitch / float64(sampleRate)
	slide := 1.0
	if n.slideTo != 0 {
		slide = math.Pow(n.slideTo/n.pitch, 1/float64(frames))
	}

	var frame int
	var phase float64
	tone := beep.StreamerFunc(func(samples [][2]float64) (int, bool) {
		for i := range samples {
			left := 1 - float64(frame)/float64(frames)
			value := n.level * rise(frame) * left * left * n.timbre.at(phase, left)
			samples[i] = [2]float64{value, value}
			frame++
			phase += step
			step *= slide
		}
		return len(samples), true
	})
	return beep.Seq(beep.Silence(sampleRate.N(n.start)), beep.Take(frames, tone))
}

// rise is the envelope of the attack.
func rise(frame int) float64 {
	frames := sampleRate.N(attack)
	if frame >= frames {
		return 1
	}
	return (1 - math.Cos(math.Pi*float64(frame)/float64(frames))) / 2
}

// at returns the wave with the fraction left of the note still to come. Higher
// harmonics fade sooner, as in a real instrument, which makes the tone warm.
func (t timbre) at(phase, left float64) float64 {
	sum, fade := 0.0, 1.0
	for i, strength := range t {
		sum += strength * fade * math.Sin(float64(i+1)*phase)
		fade *= left
	}
	return sum
}
