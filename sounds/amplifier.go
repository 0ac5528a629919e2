package sounds

import "math"

// MaxVolume is the loudest level of [Player.SetVolume] and [Player.SetMusicVolume].
const MaxVolume = 10

const (
	decibelsPerLevel = 3.5
	// The music's levels are closer, since it starts out far below the effects.
	decibelsPerMusicLevel = 2

	// knee is the loudest sample that passes unchanged. No single effect reaches it.
	knee = 0.7
	// effectsCeiling leaves the rest of the range to the music.
	effectsCeiling = 0.78

	// The gain glides to a new value in a few milliseconds, and recovers from a
	// loud passage in about a fifth of a second. Both are factors per frame.
	gainGlide   = 0.01
	peakRelease = 0.9999

	// limitGlide is quicker, for a mix that would be distorted while it waited.
	limitGlide = 0.1

	inaudible = 1e-5
)

// gainOf spaces the levels evenly in decibels, as the ear does.
func gainOf(level int, decibelsPerLevel float64) float64 {
	if level <= 0 {
		return 0
	}
	return math.Pow(10, float64(min(level, MaxVolume)-MaxVolume)*decibelsPerLevel/20)
}

// An amplifier applies the volume without steps, and turns down a mix that
// would clip.
type amplifier struct {
	gain, peak float64
}

func (a *amplifier) amplify(sample, volume float64) float64 {
	a.peak = max(math.Abs(sample), a.peak*peakRelease)
	target := volume
	if a.peak*volume > knee {
		target = knee / a.peak
	}
	glide := gainGlide
	if a.peak*a.gain > effectsCeiling {
		glide = limitGlide
	}
	a.gain += (target - a.gain) * glide
	if target == 0 && a.gain < inaudible {
		a.gain = 0
	}
	return soften(sample * a.gain)
}

// soften rounds off what passes the knee while the gain is still falling.
func soften(sample float64) float64 {
	const room = effectsCeiling - knee
	over := math.Abs(sample) - knee
	if over <= 0 {
		return sample
	}
	return math.Copysign(knee+room*math.Tanh(over/room), sample)
}
