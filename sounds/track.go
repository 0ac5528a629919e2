package sounds

// settings are what the two tracks are told. Effects and music are separate
// tracks because effects need a short buffer, and music a safe one.
type settings struct {
	volume, musicVolume int
	suspended           bool
	// connected says that a device is there. Without one, nothing is played.
	connected bool
}

func (s settings) effectsGain() float64 {
	if s.suspended {
		return 0
	}
	return gainOf(s.volume, decibelsPerLevel)
}

func (s settings) musicGain() float64 {
	return s.effectsGain() * gainOf(s.musicVolume, decibelsPerMusicLevel)
}

// A signal wakes one goroutine, without making the sender wait.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) send() {
	select {
	case s <- struct{}{}:
	default:
	}
}
