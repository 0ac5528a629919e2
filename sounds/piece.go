package sounds

import "time"

// Piece chooses among the pieces of music.
type Piece uint8

// MainPiece is that of ordinary games. The others belong to the journey's worlds.
const (
	MainPiece Piece = iota
	GardenPiece
	QuarryPiece
	LagoonPiece
	ForestPiece
	TemplePiece
	CosmosPiece
)

var pieces = [...]*piece{&mainPiece, &gardenPiece, &quarryPiece, &lagoonPiece, &forestPiece, &templePiece, &cosmosPiece}

// A piece has four beats to the bar, and goes round without end.
type piece struct {
	sixteenth time.Duration
	// leads take turns at the melody, a section each. Their number shares no factor
	// with the number of sections, so each section has had them all before it repeats.
	leads  []timbre
	chords timbre
	// snare is struck wherever a rhythm has a snare drum.
	snare    note
	sections []section
}

func (p *piece) sixteenths(count int) time.Duration { return time.Duration(count) * p.sixteenth }

func (p *piece) barLength() time.Duration { return p.sixteenths(16) }

// A chord is a bass note and three tones above it, from low to high.
type chord struct {
	root  float64
	tones [3]float64
}

var (
	cMajor = chord{c3, [3]float64{g3, c4, e4}}
	dMinor = chord{d3, [3]float64{a3, d4, f4}}
	eMinor = chord{e3, [3]float64{g3, b3, e4}}
	fMajor = chord{f2, [3]float64{a3, c4, f4}}
	gMajor = chord{g2, [3]float64{g3, b3, d4}}
	gSus4  = chord{g2, [3]float64{g3, c4, d4}}
	aMinor = chord{a2, [3]float64{a3, c4, e4}}
)

// A melody is one bar in eighths. Each is a pitch, a rest or a tie.
type melody [8]float64

const (
	rest = 0
	tie  = -1 // holds the note before
)

type bar struct {
	chord  chord
	melody melody
}

const barsPerSection = 8

// A section is a phrase with one rhythm under it.
type section struct {
	rhythm *rhythm
	bars   [barsPerSection]bar
}
