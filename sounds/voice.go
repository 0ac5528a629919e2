package sounds

import (
	"cmp"
	"math"
)

const (
	// struckAttack is short enough to sound struck, and long enough not to click.
	struckAttack = 5 * ms
	// slideFrames is how long a sliding note stays at each pitch.
	slideFrames = 16
)

// A voice is a note that is being played. Its waves come from recurrences,
// because a sine for each sample would be most of the music's cost.
type voice struct {
	timbre      timbre
	left, right float64 // the level in each channel

	wait          int // frames until the note starts
	frame, frames int
	attackFrames  int

	step  float64 // the pitch, in radians a frame
	slide float64 // what step is multiplied by every slideFrames
	tone  oscillator
	hiss  noiseBand
}

func newVoice(n note) voice {
	v := voice{
		timbre: n.timbre, left: n.level * min(1, 1-n.pan), right: n.level * min(1, 1+n.pan),
		wait: sampleRate.N(n.start), frames: sampleRate.N(n.length), attackFrames: sampleRate.N(cmp.Or(n.attack, struckAttack)),
		step: 2 * math.Pi * n.pitch / float64(sampleRate), slide: 1,
		tone: oscillator{cos: 1}, hiss: noiseBand{random: uint32(n.start/ms)*2654435761 | 1},
	}
	if n.slideTo != 0 {
		v.slide = math.Pow(n.slideTo/n.pitch, slideFrames/float64(v.frames))
	}
	v.tune()
	return v
}

func (v *voice) tune() {
	if v.timbre == noise {
		v.hiss.tune(v.step)
	} else {
		v.tone.stepSin, v.tone.stepCos = math.Sincos(v.step)
	}
}

func (v *voice) ended() bool { return v.frame == v.frames }

// addTo mixes the voice's next frames into samples.
func (v *voice) addTo(samples [][2]float64) {
	waited := min(v.wait, len(samples))
	v.wait -= waited
	samples = samples[waited:]
	samples = samples[:min(len(samples), v.frames-v.frame)]

	isNoise, perFrame := v.timbre == noise, 1/float64(v.frames)
	for i := range samples {
		remaining := float64(v.frames-v.frame) * perFrame
		value := remaining * remaining
		if v.frame < v.attackFrames {
			value *= smoothStep(float64(v.frame) / float64(v.attackFrames))
		}
		if isNoise {
			value *= v.hiss.next()
		} else {
			v.tone.advance()
			value *= v.timbre.at(v.tone.sin, v.tone.cos, remaining)
		}
		samples[i][0] += value * v.left
		samples[i][1] += value * v.right

		if v.frame++; v.slide != 1 && v.frame%slideFrames == 0 {
			v.step *= v.slide
			v.tune()
		}
	}
}

// smoothStep goes from 0 to 1 with x, and is level at both ends.
func smoothStep(x float64) float64 { return x * x * (3 - 2*x) }

// An oscillator is a point that goes round the unit circle.
type oscillator struct {
	sin, cos         float64
	stepSin, stepCos float64
}

func (o *oscillator) advance() {
	o.sin, o.cos = o.sin*o.stepCos+o.cos*o.stepSin, o.cos*o.stepCos-o.sin*o.stepSin
}

// at returns the wave at the phase that has this sine and cosine, by the
// multiple-angle formulas. Higher harmonics fade sooner as the remaining share
// of the note shrinks, as in a real instrument, which makes the tone warm.
func (t *timbre) at(sin, cos, remaining float64) float64 {
	second := 2 * cos
	third := second*second - 1
	fourth := second * (third - 1)
	return sin * (t[0] + remaining*(t[1]*second+remaining*(t[2]*third+remaining*t[3]*fourth)))
}

// A noiseBand is white noise through a two-pole resonator.
type noiseBand struct {
	random           uint32
	gain, a1, a2     float64
	last, beforeLast float64
}

// tune centres the band on a pitch in radians a frame.
func (n *noiseBand) tune(step float64) {
	const (
		width = 0.3 // relative to the pitch
		rms   = 0.3 // so that peaks seldom pass 1
	)
	radius := math.Exp(-step * width)
	n.a1, n.a2 = 2*radius*math.Cos(step), radius*radius
	power := (1 + n.a2) / ((1 - n.a2) * ((1+n.a2)*(1+n.a2) - n.a1*n.a1))
	n.gain = rms * math.Sqrt(3/power) / math.MaxInt32
}

func (n *noiseBand) next() float64 {
	n.random = n.random*1664525 + 1013904223
	n.last, n.beforeLast = n.gain*float64(int32(n.random))+n.a1*n.last-n.a2*n.beforeLast, n.last
	return n.last
}
