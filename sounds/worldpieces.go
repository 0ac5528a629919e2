package sounds

// Each world's piece has its own mode, pace and instruments. All use the notes
// of C major, as the effects do.

// gardenPiece is a skipping tune in C major.
var gardenPiece = piece{sixteenth: 145 * ms, leads: []timbre{wood, flute}, chords: round, snare: woodBlock, sections: []section{
	{&skipping, [...]bar{
		{cMajor, melody{g4, c5, e5, rest, e5, d5, c5, rest}},
		{fMajor, melody{a4, c5, f5, rest, f5, e5, d5, rest}},
		{cMajor, melody{e5, tie, g5, tie, e5, c5, g4, rest}},
		{gMajor, melody{d5, d5, b4, g4, d5, tie, rest, rest}},
		{cMajor, melody{g4, c5, e5, rest, g5, f5, e5, rest}},
		{fMajor, melody{f5, tie, a5, tie, f5, d5, c5, rest}},
		{gMajor, melody{b4, d5, g5, rest, f5, d5, b4, rest}},
		{cMajor, melody{c5, tie, g4, tie, c5, tie, rest, rest}},
	}},
	{&walking, [...]bar{
		{fMajor, melody{a5, tie, tie, f5, c5, tie, f5, a5}},
		{cMajor, melody{g5, tie, tie, e5, c5, tie, rest, rest}},
		{dMinor, melody{f5, tie, tie, d5, a4, tie, d5, f5}},
		{aMinor, melody{e5, tie, tie, c5, a4, tie, rest, rest}},
		{fMajor, melody{c5, d5, f5, tie, c5, d5, f5, tie}},
		{cMajor, melody{e5, f5, g5, tie, e5, f5, g5, tie}},
		{dMinor, melody{a5, g5, f5, e5, d5, tie, a4, tie}},
		{gMajor, melody{b4, tie, d5, tie, g5, tie, rest, rest}},
	}},
	{&skipping, [...]bar{
		{cMajor, melody{e5, rest, e5, g5, c6, tie, g5, rest}},
		{aMinor, melody{a5, rest, e5, c5, e5, tie, rest, rest}},
		{fMajor, melody{f5, rest, f5, a5, c6, tie, a5, rest}},
		{gMajor, melody{b5, rest, g5, d5, g5, tie, rest, rest}},
		{eMinor, melody{g5, e5, b4, rest, e5, g5, b5, rest}},
		{aMinor, melody{a5, e5, c5, rest, a4, c5, e5, rest}},
		{gMajor, melody{d5, e5, d5, b4, g4, a4, b4, rest}},
		{cMajor, melody{c5, e5, c5, tie, tie, tie, rest, rest}},
	}},
}}

// quarryPiece is a work song in D Dorian: a call, and a gang that answers.
var quarryPiece = piece{sixteenth: 150 * ms, leads: []timbre{reed, wood}, chords: reed, snare: anvil, sections: []section{
	{&hammering, [...]bar{
		{dMinor, melody{d4, tie, f4, g4, a4, tie, rest, rest}},
		{dMinor, melody{a4, a4, rest, rest, d4, d4, rest, rest}},
		{gMajor, melody{g4, tie, b4, tie, a4, g4, f4, g4}},
		{dMinor, melody{a4, tie, rest, rest, d4, d4, rest, rest}},
		{dMinor, melody{d5, tie, c5, a4, c5, tie, rest, rest}},
		{fMajor, melody{c5, c5, rest, rest, a4, a4, rest, rest}},
		{cMajor, melody{g4, tie, e4, g4, a4, g4, e4, c4}},
		{dMinor, melody{d4, tie, tie, tie, rest, rest, d4, d4}},
	}},
	{&hammering, [...]bar{
		{fMajor, melody{f4, a4, c5, tie, d5, c5, rest, rest}},
		{cMajor, melody{e5, tie, c5, tie, g4, g4, rest, rest}},
		{gMajor, melody{b4, tie, d5, tie, b4, g4, a4, b4}},
		{dMinor, melody{a4, tie, tie, tie, f4, d4, rest, rest}},
		{fMajor, melody{a4, c5, f5, tie, e5, d5, rest, rest}},
		{gMajor, melody{d5, tie, b4, tie, g4, g4, rest, rest}},
		{aMinor, melody{a4, c5, e5, tie, c5, a4, g4, e4}},
		{dMinor, melody{d4, tie, a4, tie, d5, tie, rest, rest}},
	}},
	{&walking, [...]bar{
		{dMinor, melody{f5, tie, tie, e5, d5, tie, a4, tie}},
		{gMajor, melody{b4, tie, tie, c5, d5, tie, rest, rest}},
		{dMinor, melody{f5, tie, tie, e5, d5, tie, f5, g5}},
		{aMinor, melody{e5, tie, tie, tie, rest, rest, a4, a4}},
		{fMajor, melody{c5, tie, tie, d5, c5, tie, a4, tie}},
		{cMajor, melody{g4, tie, tie, a4, g4, tie, e4, tie}},
		{gMajor, melody{g4, a4, b4, tie, g4, tie, e4, tie}},
		{dMinor, melody{f4, e4, d4, tie, tie, tie, rest, rest}},
	}},
}}

// lagoonPiece floats in F Lydian.
var lagoonPiece = piece{sixteenth: 165 * ms, leads: []timbre{round, bell}, chords: flute, snare: droplet, sections: []section{
	{&swaying, [...]bar{
		{fMajor, melody{a4, tie, tie, c5, tie, tie, e5, tie}},
		{gMajor, melody{d5, tie, tie, b4, tie, tie, rest, rest}},
		{fMajor, melody{c5, tie, tie, e5, tie, tie, a5, tie}},
		{gMajor, melody{g5, tie, tie, tie, tie, tie, rest, rest}},
		{aMinor, melody{e5, tie, tie, g5, tie, tie, a5, tie}},
		{eMinor, melody{b5, tie, tie, g5, tie, tie, e5, tie}},
		{gMajor, melody{d5, tie, tie, b4, tie, tie, g4, tie}},
		{fMajor, melody{a4, tie, tie, tie, tie, tie, rest, rest}},
	}},
	{&swaying, [...]bar{
		{fMajor, melody{rest, f5, e5, c5, a4, tie, tie, tie}},
		{gMajor, melody{rest, g5, f5, d5, b4, tie, tie, tie}},
		{aMinor, melody{rest, a5, g5, e5, c5, tie, e5, tie}},
		{gMajor, melody{d5, tie, tie, tie, rest, rest, b4, d5}},
		{fMajor, melody{e5, tie, tie, f5, tie, tie, c5, tie}},
		{cMajor, melody{g5, tie, tie, e5, tie, tie, c5, tie}},
		{gMajor, melody{b4, tie, tie, d5, tie, tie, b5, tie}},
		{fMajor, melody{a5, tie, tie, tie, tie, tie, rest, rest}},
	}},
	{&halfTime, [...]bar{
		{dMinor, melody{d5, tie, f5, tie, a5, tie, tie, tie}},
		{eMinor, melody{e5, tie, g5, tie, b5, tie, tie, tie}},
		{fMajor, melody{c6, tie, tie, b5, a5, tie, e5, tie}},
		{gMajor, melody{g5, tie, tie, tie, d5, tie, tie, tie}},
		{aMinor, melody{c5, tie, e5, tie, a5, tie, g5, tie}},
		{cMajor, melody{e5, tie, tie, d5, c5, tie, g4, tie}},
		{gMajor, melody{b4, tie, a4, tie, g4, tie, b4, tie}},
		{fMajor, melody{c5, tie, a4, tie, f4, tie, rest, rest}},
	}},
}}

// forestPiece tiptoes in E Phrygian.
var forestPiece = piece{sixteenth: 155 * ms, leads: []timbre{flute, wood}, chords: round, snare: owl, sections: []section{
	{&creeping, [...]bar{
		{eMinor, melody{e4, rest, g4, rest, b4, rest, c5, b4}},
		{fMajor, melody{a4, rest, f4, rest, rest, rest, rest, rest}},
		{eMinor, melody{e4, rest, g4, rest, b4, rest, e5, d5}},
		{fMajor, melody{c5, rest, a4, rest, f5, tie, tie, tie}},
		{eMinor, melody{e5, rest, b4, rest, g4, rest, b4, rest}},
		{dMinor, melody{a4, rest, f4, rest, d4, rest, f4, rest}},
		{fMajor, melody{a4, g4, f4, rest, c5, b4, a4, f4}},
		{eMinor, melody{e4, tie, tie, tie, rest, rest, rest, rest}},
	}},
	{&halfTime, [...]bar{
		{aMinor, melody{e5, tie, tie, tie, f5, tie, e5, tie}},
		{eMinor, melody{b4, tie, tie, tie, tie, tie, rest, rest}},
		{dMinor, melody{d5, tie, tie, tie, f5, tie, a5, tie}},
		{eMinor, melody{g5, tie, f5, tie, e5, tie, rest, rest}},
		{aMinor, melody{c5, tie, tie, tie, b4, tie, a4, tie}},
		{fMajor, melody{f5, tie, tie, tie, c5, tie, tie, tie}},
		{dMinor, melody{d5, tie, a4, tie, f4, tie, a4, tie}},
		{eMinor, melody{b4, tie, tie, tie, e4, tie, rest, rest}},
	}},
	{&creeping, [...]bar{
		{eMinor, melody{b4, c5, b4, rest, e5, f5, e5, rest}},
		{fMajor, melody{c5, d5, c5, rest, f5, tie, rest, rest}},
		{eMinor, melody{g5, f5, e5, rest, b4, c5, b4, rest}},
		{dMinor, melody{a4, rest, d5, rest, f5, tie, rest, rest}},
		{aMinor, melody{a5, rest, e5, rest, c5, rest, a4, rest}},
		{fMajor, melody{f4, rest, a4, rest, c5, rest, f5, rest}},
		{dMinor, melody{f5, e5, d5, rest, a4, g4, f4, rest}},
		{eMinor, melody{e4, rest, f4, rest, e4, tie, rest, rest}},
	}},
}}

// templePiece is a procession in A minor.
var templePiece = piece{sixteenth: 175 * ms, leads: []timbre{bell, reed}, chords: reed, snare: gong, sections: []section{
	{&marching, [...]bar{
		{aMinor, melody{a4, tie, tie, tie, e5, tie, tie, tie}},
		{gMajor, melody{d5, tie, c5, b4, d5, tie, tie, tie}},
		{aMinor, melody{c5, tie, b4, a4, e4, tie, a4, tie}},
		{eMinor, melody{b4, tie, tie, tie, tie, tie, rest, rest}},
		{aMinor, melody{a4, tie, tie, tie, e5, tie, a5, tie}},
		{fMajor, melody{f5, tie, e5, d5, c5, tie, tie, tie}},
		{eMinor, melody{b4, tie, c5, b4, g4, tie, b4, tie}},
		{aMinor, melody{a4, tie, tie, tie, tie, tie, rest, rest}},
	}},
	{&marching, [...]bar{
		{dMinor, melody{d5, tie, tie, e5, f5, tie, a5, tie}},
		{aMinor, melody{e5, tie, tie, d5, c5, tie, a4, tie}},
		{fMajor, melody{f5, tie, tie, g5, a5, tie, c6, tie}},
		{eMinor, melody{b5, tie, tie, tie, e5, tie, rest, rest}},
		{dMinor, melody{a5, tie, f5, tie, d5, e5, f5, tie}},
		{cMajor, melody{g5, tie, e5, tie, c5, d5, e5, tie}},
		{eMinor, melody{e5, f5, e5, d5, b4, tie, g4, tie}},
		{aMinor, melody{a4, tie, e4, tie, a4, tie, rest, rest}},
	}},
	{&halfTime, [...]bar{
		{fMajor, melody{c5, tie, c5, c5, f5, tie, tie, tie}},
		{gMajor, melody{d5, tie, d5, d5, g5, tie, tie, tie}},
		{aMinor, melody{e5, tie, e5, e5, a5, tie, g5, f5}},
		{eMinor, melody{e5, tie, tie, tie, b4, tie, tie, tie}},
		{fMajor, melody{a4, b4, c5, tie, f5, tie, e5, tie}},
		{dMinor, melody{d5, e5, f5, tie, a4, tie, d5, tie}},
		{eMinor, melody{b4, tie, e5, tie, g4, a4, b4, tie}},
		{aMinor, melody{c5, b4, a4, tie, tie, tie, tie, tie}},
	}},
}}

// cosmosPiece races in G Mixolydian.
var cosmosPiece = piece{sixteenth: 112 * ms, leads: []timbre{reed, bell}, chords: flute, snare: zap, sections: []section{
	{&driving, [...]bar{
		{gMajor, melody{g4, d5, g5, d5, g4, d5, g5, a5}},
		{fMajor, melody{f5, tie, tie, c5, tie, tie, f5, tie}},
		{cMajor, melody{g4, c5, e5, c5, g4, c5, e5, f5}},
		{gMajor, melody{d5, tie, tie, tie, tie, tie, rest, rest}},
		{gMajor, melody{b4, d5, g5, d5, b4, d5, g5, b5}},
		{fMajor, melody{a5, tie, tie, f5, tie, tie, c6, tie}},
		{dMinor, melody{a5, f5, d5, a4, d5, f5, a5, f5}},
		{gMajor, melody{g5, tie, tie, tie, d5, g5, rest, rest}},
	}},
	{&syncopated, [...]bar{
		{eMinor, melody{b5, tie, tie, g5, tie, tie, e5, g5}},
		{fMajor, melody{a5, tie, tie, tie, c5, f5, a5, c6}},
		{gMajor, melody{b5, tie, tie, g5, tie, tie, d5, g5}},
		{dMinor, melody{f5, tie, tie, tie, a4, d5, f5, a5}},
		{cMajor, melody{g5, tie, tie, e5, tie, tie, c6, tie}},
		{fMajor, melody{a5, tie, tie, f5, tie, tie, c5, tie}},
		{gSus4, melody{d5, tie, c5, d5, g5, tie, c6, tie}},
		{gMajor, melody{b5, tie, d6, tie, b5, tie, g5, tie}},
	}},
	{&driving, [...]bar{
		{aMinor, melody{a4, e5, a5, rest, a4, e5, a5, rest}},
		{fMajor, melody{f4, c5, f5, rest, f4, c5, f5, rest}},
		{cMajor, melody{c5, g5, c6, rest, b5, g5, e5, c5}},
		{gMajor, melody{d5, g5, b5, tie, tie, tie, rest, rest}},
		{dMinor, melody{d5, a5, d6, rest, c6, a5, f5, d5}},
		{cMajor, melody{e5, g5, c6, rest, g5, e5, c5, e5}},
		{fMajor, melody{f5, tie, a5, tie, c6, tie, a5, f5}},
		{gMajor, melody{g5, tie, d5, tie, g4, tie, rest, rest}},
	}},
}}
