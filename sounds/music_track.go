package sounds

import "sync"

// Music is what the music should be doing. The zero value is silence.
type Music struct {
	// Playing fades the music in. It goes on from the bar where it stopped.
	Playing bool
	// Intensity, from 0 to 1, brings in melody, bass line, percussion and
	// arpeggios over the chords.
	Intensity float64
	Piece     Piece
}

const musicFade = 150 * ms

// A musicTrack is the endless stream of the music, or of silence.
type musicTrack struct {
	changed signal

	mu        sync.Mutex
	sequencer sequencer
	settings  settings
	playing   bool
	gain      float64 // follows the settings smoothly
	fade      float64 // from 0, silent, to 1
	untilIdle int     // frames of silence until the device can stop
}

func (m *musicTrack) set(music Music) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.sequencer.intensity = music.Intensity
	if music.Playing && int(music.Piece) < len(pieces) {
		m.sequencer.wanted = music.Piece
	}
	if m.playing != music.Playing {
		m.playing = music.Playing
		m.changed.send()
	}
}

func (m *musicTrack) configure(s settings) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.settings = s
	if !s.connected {
		m.fade, m.untilIdle = 0, 0
	}
	if m.playing {
		m.changed.send()
	}
}

func (m *musicTrack) audible() bool {
	return m.playing && m.settings.connected && m.settings.musicGain() > 0
}

func (m *musicTrack) active() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.audible() || m.untilIdle > 0
}

// Stream implements [beep.Streamer].
func (m *musicTrack) Stream(samples [][2]float64) (int, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.audible():
		if m.fade == 0 {
			m.gain = m.settings.musicGain()
		}
		m.streamFading(samples, 1, m.settings.musicGain())
	case m.fade > 0:
		if m.streamFading(samples, -1, m.gain); m.fade == 0 {
			m.sequencer.rewindBar()
		}
	default:
		clear(samples)
		if m.untilIdle > 0 && m.untilIdle <= len(samples) {
			m.changed.send()
		}
		m.untilIdle = max(0, m.untilIdle-len(samples))
	}
	return len(samples), true
}

// Err implements [beep.Streamer].
func (*musicTrack) Err() error { return nil }

// streamFading fades in if direction is 1, and out if it is -1.
func (m *musicTrack) streamFading(samples [][2]float64, direction, wantedGain float64) {
	m.sequencer.Stream(samples)
	step := direction / float64(sampleRate.N(musicFade))
	for i := range samples {
		m.fade = max(0, min(m.fade+step, 1))
		m.gain += (wantedGain - m.gain) * gainGlide
		factor := m.gain * smoothStep(m.fade)
		samples[i][0] *= factor
		samples[i][1] *= factor
	}
	m.untilIdle = sampleRate.N(buffers.drain)
}
