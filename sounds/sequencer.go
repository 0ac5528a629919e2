package sounds

import "slices"

// A sequencer plays a piece without end. It arranges each bar as it comes
// to it, so a new intensity is heard from the next bar on.
type sequencer struct {
	intensity float64
	// wanted takes the place of playing at the next bar, and begins at its start.
	playing, wanted Piece
	nextBar         int
	untilBar        int // frames until the next bar
	voices          []voice
	notes           []note // kept only to save allocations
}

// Stream implements [beep.Streamer].
func (s *sequencer) Stream(samples [][2]float64) (int, bool) {
	clear(samples)
	for unfilled := samples; len(unfilled) > 0; {
		if s.untilBar == 0 {
			s.startBar()
		}
		frames := min(len(unfilled), s.untilBar)
		for i := range s.voices {
			s.voices[i].addTo(unfilled[:frames])
		}
		s.untilBar -= frames
		unfilled = unfilled[frames:]
	}
	return len(samples), true
}

// Err implements [beep.Streamer].
func (*sequencer) Err() error { return nil }

func (s *sequencer) startBar() {
	s.voices = slices.DeleteFunc(s.voices, func(v voice) bool { return v.ended() })
	if s.playing != s.wanted {
		s.playing, s.nextBar = s.wanted, 0
	}
	current := pieces[s.playing]
	s.notes = current.arrange(s.nextBar, s.intensity).appendNotes(s.notes[:0])
	for _, n := range s.notes {
		s.voices = append(s.voices, newVoice(n))
	}
	s.nextBar++
	s.untilBar = sampleRate.N(current.barLength())
}

// rewindBar drops what is sounding, and goes back to the start of the bar.
func (s *sequencer) rewindBar() {
	if s.untilBar > 0 {
		s.nextBar--
	}
	s.untilBar, s.voices = 0, s.voices[:0]
}
