package sounds

import (
	"sync"
	"time"

	"github.com/faiface/beep"
)

const (
	// linger keeps the device running between effects that come close together.
	linger = time.Second

	// maxOverlap is how many copies of one effect can sound at once.
	maxOverlap = 4
)

// An effectsTrack is the endless stream of the effects, mixed. Its clock is
// the number of frames read, so a device that has stopped reading gathers at
// most one copy of each effect.
type effectsTrack struct {
	changed signal

	mu        sync.Mutex
	notes     beep.Mixer
	amplifier amplifier
	gain      float64
	connected bool
	holdOff   [effectCount]int // frames until the effect can start again
	untilIdle int              // frames of silence until the device can stop
}

// play starts a tune, which counts as a copy of the effect.
func (t *effectsTrack) play(e Effect, tune tune) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.gain == 0 || t.holdOff[e] > 0 {
		return
	}
	t.changed.send() // without a device, this is the cue to look for one
	if !t.connected {
		return
	}
	if t.notes.Len() == 0 {
		t.amplifier = amplifier{gain: t.gain}
	}
	for _, n := range tune {
		t.notes.Add(n.streamer())
	}
	t.holdOff[e] = sampleRate.N(tune.length() / maxOverlap)
	t.untilIdle = sampleRate.N(linger)
}

func (t *effectsTrack) configure(s settings) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.gain, t.connected = s.effectsGain(), s.connected
	if !t.connected {
		t.notes.Clear()
		t.untilIdle = 0
	}
}

func (t *effectsTrack) active() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.untilIdle > 0
}

// Stream implements [beep.Streamer].
func (t *effectsTrack) Stream(samples [][2]float64) (int, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.notes.Len() > 0 {
		t.streamNotes(samples)
	} else {
		t.streamSilence(samples)
	}
	for e := range t.holdOff {
		t.holdOff[e] = max(0, t.holdOff[e]-len(samples))
	}
	return len(samples), true
}

// Err implements [beep.Streamer].
func (*effectsTrack) Err() error { return nil }

func (t *effectsTrack) streamNotes(samples [][2]float64) {
	t.notes.Stream(samples)
	for i, sample := range samples {
		value := t.amplifier.amplify(sample[0], t.gain)
		samples[i] = [2]float64{value, value}
	}
	if t.gain == 0 && t.amplifier.gain == 0 {
		t.notes.Clear()
		clear(t.holdOff[:])
	}
}

func (t *effectsTrack) streamSilence(samples [][2]float64) {
	clear(samples)
	if t.untilIdle <= 0 {
		return
	}
	if t.gain == 0 {
		t.untilIdle = min(t.untilIdle, sampleRate.N(buffers.drain))
	}
	if t.untilIdle -= len(samples); t.untilIdle <= 0 {
		t.changed.send()
	}
}
