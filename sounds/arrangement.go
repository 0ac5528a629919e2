package sounds

// The intensity at which each layer enters. Chords and a held bass note are
// always there.
const (
	melodyEnters   = 0.05
	bassLineEnters = 0.2
	shakerEnters   = 0.3
	drumsEnter     = 0.45
	arpeggioEnters = 0.65
	fullBandEnters = 0.85 // the melody in octaves, a double shaker and drum fills
)

// An arrangement is one bar of a piece, as it is played at some intensity.
type arrangement struct {
	*piece
	bar
	rhythm      *rhythm
	lead        timbre
	endsSection bool
	intensity   float64
}

// arrange takes the number of bars played so far, and goes round the piece.
func (p *piece) arrange(barsPlayed int, intensity float64) arrangement {
	sections, index := barsPlayed/barsPerSection, barsPlayed%barsPerSection
	current := &p.sections[sections%len(p.sections)]
	return arrangement{
		piece: p, bar: current.bars[index], rhythm: current.rhythm, lead: p.leads[sections%len(p.leads)],
		endsSection: index == barsPerSection-1, intensity: intensity,
	}
}

// appendNotes appends the notes of every layer that has entered.
func (a arrangement) appendNotes(notes []note) []note {
	notes = a.appendBass(a.appendChord(notes))
	if a.intensity >= melodyEnters {
		notes = a.appendMelody(notes)
	}
	if a.intensity >= shakerEnters {
		notes = a.appendShaker(notes)
	}
	if a.intensity >= drumsEnter {
		notes = a.appendDrums(notes)
	}
	if a.intensity >= arpeggioEnters {
		notes = a.appendArpeggio(notes)
	}
	return notes
}

// appendChord lets the chord ring into the next bar, which joins the two.
func (a arrangement) appendChord(notes []note) []note {
	for i, pitch := range a.chord.tones {
		notes = append(notes, note{
			start: a.sixteenths(i) / 4, length: a.barLength() * 5 / 4, attack: a.sixteenths(2),
			pitch: pitch, level: 0.027, pan: float64(i-1) / 2, timbre: a.chords,
		})
	}
	return notes
}

func (a arrangement) appendBass(notes []note) []note {
	const level = 0.069
	if a.intensity < bassLineEnters {
		return append(notes, note{length: a.barLength(), attack: 20 * ms, pitch: a.chord.root, level: level, timbre: reed})
	}
	for _, n := range a.rhythm.bass {
		notes = append(notes, note{
			start: a.sixteenths(n.at), length: a.sixteenths(n.length + 1),
			pitch: a.chord.root * n.interval, level: level, timbre: reed,
		})
	}
	return notes
}

func (a arrangement) appendMelody(notes []note) []note {
	const level = 0.062
	for i, pitch := range a.melody {
		if pitch == rest || pitch == tie {
			continue
		}
		end := i + 1
		for end < len(a.melody) && a.melody[end] == tie {
			end++
		}
		lead := note{start: a.sixteenths(2 * i), length: a.sixteenths(2*(end-i) + 1), pitch: pitch, level: level, timbre: a.lead}
		if i%2 == 1 {
			lead.level *= 0.8 // off the beat
		}
		echo := lead
		echo.start, echo.level, echo.pan, echo.timbre = lead.start+a.sixteenths(3), level/5, 0.7, round
		notes = append(notes, lead, echo)
		if a.intensity >= fullBandEnters {
			lead.pitch, lead.level, lead.pan, lead.timbre = pitch*octave, level/4, -0.4, round
			notes = append(notes, lead)
		}
	}
	return notes
}

// appendArpeggio plays between the eighths, where the melody never starts a note.
func (a arrangement) appendArpeggio(notes []note) []note {
	for i, tone := range a.rhythm.arpeggio {
		notes = append(notes, note{
			start: a.sixteenths(2*i + 1), length: a.sixteenths(2),
			pitch: a.chord.tones[tone] * octave, level: 0.025, pan: -0.6, timbre: wood,
		})
	}
	return notes
}

func (a arrangement) appendShaker(notes []note) []note {
	every := 2
	if a.intensity >= fullBandEnters {
		every = 1
	}
	accents := [4]float64{0.6, 0.35, 1, 0.35}
	for at := 0; at < 16; at += every {
		notes = append(notes, note{
			start: a.sixteenths(at), length: 60 * ms, pitch: 6500, level: 0.026 * accents[at%4], pan: 0.4, timbre: noise,
		})
	}
	return notes
}

func (a arrangement) appendDrums(notes []note) []note {
	for _, at := range a.rhythm.kick {
		notes = append(notes, note{start: a.sixteenths(at), length: 150 * ms, pitch: 150, slideTo: 45, level: 0.069, timbre: round})
	}
	for _, at := range a.rhythm.snare {
		hit := a.snare
		hit.start = a.sixteenths(at)
		notes = append(notes, hit)
	}
	if a.endsSection && a.intensity >= fullBandEnters {
		for i, pitch := range [...]float64{d4, a3, e3} {
			notes = append(notes, note{
				start: a.sixteenths(13 + i), length: 160 * ms,
				pitch: pitch, slideTo: pitch * 0.7, level: 0.056, pan: float64(1-i) / 2, timbre: round,
			})
		}
	}
	return notes
}
