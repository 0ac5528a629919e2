package sounds

// mainPiece is at 111 beats a minute. No two of its bars are alike.
var mainPiece = piece{sixteenth: 135 * ms, leads: []timbre{bell, flute, wood, reed, round}, chords: flute, snare: snareDrum, sections: mainSections}

var mainSections = []section{
	// The theme.
	{&walking, [...]bar{
		{cMajor, melody{c5, tie, e5, g5, tie, e5, d5, tie}},
		{aMinor, melody{c5, tie, a4, tie, tie, tie, rest, rest}},
		{fMajor, melody{a4, tie, c5, f5, tie, e5, c5, tie}},
		{gMajor, melody{d5, tie, tie, tie, rest, rest, g4, b4}},
		{cMajor, melody{c5, tie, e5, g5, tie, a5, g5, tie}},
		{aMinor, melody{e5, tie, c5, tie, tie, tie, d5, e5}},
		{dMinor, melody{f5, tie, e5, d5, tie, a4, c5, tie}},
		{gMajor, melody{b4, tie, d5, tie, tie, tie, rest, rest}},
	}},
	// Its answer, which comes home.
	{&walking, [...]bar{
		{cMajor, melody{e5, tie, g5, e5, tie, d5, c5, tie}},
		{eMinor, melody{b4, tie, g4, tie, tie, tie, b4, c5}},
		{fMajor, melody{a4, c5, tie, f5, tie, g5, a5, tie}},
		{cMajor, melody{g5, tie, e5, tie, tie, tie, rest, rest}},
		{dMinor, melody{f5, tie, d5, a4, tie, d5, f5, tie}},
		{aMinor, melody{e5, tie, c5, a4, tie, c5, e5, tie}},
		{gMajor, melody{d5, tie, b4, tie, g4, a4, b4, d5}},
		{cMajor, melody{c5, tie, tie, tie, tie, tie, rest, rest}},
	}},
	// A hopping tune that starts off the beat.
	{&syncopated, [...]bar{
		{fMajor, melody{rest, a4, c5, a4, f5, tie, c5, tie}},
		{gMajor, melody{rest, b4, d5, b4, g5, tie, d5, tie}},
		{eMinor, melody{e5, tie, tie, d5, tie, tie, b4, tie}},
		{aMinor, melody{c5, tie, a4, tie, rest, rest, rest, rest}},
		{fMajor, melody{rest, c5, f5, c5, a5, tie, f5, tie}},
		{gMajor, melody{rest, d5, g5, d5, b4, tie, d5, tie}},
		{cMajor, melody{e5, tie, tie, g5, tie, tie, e5, d5}},
		{cMajor, melody{c5, tie, tie, tie, rest, rest, d5, b4}},
	}},
	// Long notes in A minor, as a rest for the ear.
	{&halfTime, [...]bar{
		{aMinor, melody{a4, tie, tie, tie, tie, tie, e5, tie}},
		{eMinor, melody{g5, tie, tie, tie, e5, tie, tie, tie}},
		{fMajor, melody{c5, tie, tie, tie, tie, tie, a4, c5}},
		{cMajor, melody{e5, tie, tie, tie, tie, tie, rest, rest}},
		{dMinor, melody{d5, tie, tie, tie, tie, tie, f5, tie}},
		{aMinor, melody{e5, tie, tie, tie, c5, tie, tie, tie}},
		{fMajor, melody{a4, tie, tie, tie, c5, tie, d5, tie}},
		{eMinor, melody{b4, tie, tie, tie, tie, tie, rest, rest}},
	}},
	// A chase on repeated notes.
	{&driving, [...]bar{
		{aMinor, melody{a4, a4, rest, a4, c5, rest, e5, rest}},
		{aMinor, melody{d5, c5, rest, a4, tie, tie, g4, a4}},
		{fMajor, melody{f5, f5, rest, f5, e5, rest, c5, rest}},
		{gMajor, melody{d5, b4, rest, g4, tie, tie, rest, rest}},
		{aMinor, melody{e5, e5, rest, e5, g5, rest, a5, rest}},
		{cMajor, melody{g5, e5, rest, c5, tie, tie, d5, e5}},
		{dMinor, melody{f5, e5, d5, rest, a4, rest, d5, rest}},
		{eMinor, melody{e5, tie, b4, tie, g4, tie, rest, rest}},
	}},
	// A climb, one step each bar.
	{&driving, [...]bar{
		{dMinor, melody{d4, f4, a4, tie, d5, tie, a4, tie}},
		{eMinor, melody{e4, g4, b4, tie, e5, tie, b4, tie}},
		{fMajor, melody{f4, a4, c5, tie, f5, tie, c5, tie}},
		{gMajor, melody{g4, b4, d5, tie, g5, tie, tie, tie}},
		{aMinor, melody{a5, tie, e5, tie, c5, d5, e5, tie}},
		{fMajor, melody{f5, tie, c5, tie, a4, c5, f5, tie}},
		{gSus4, melody{g5, tie, tie, tie, d5, tie, c5, tie}},
		{gMajor, melody{b4, tie, tie, tie, d5, e5, f5, tie}},
	}},
	// The chorus.
	{&syncopated, [...]bar{
		{cMajor, melody{g5, tie, tie, e5, tie, tie, g5, a5}},
		{gMajor, melody{g5, tie, tie, d5, tie, tie, b4, d5}},
		{aMinor, melody{e5, tie, tie, c5, tie, tie, e5, g5}},
		{fMajor, melody{a5, tie, g5, f5, tie, tie, rest, rest}},
		{cMajor, melody{e5, tie, tie, g5, tie, tie, c6, tie}},
		{eMinor, melody{b5, tie, g5, e5, tie, tie, g5, tie}},
		{fMajor, melody{a5, tie, f5, tie, c5, tie, a4, c5}},
		{gMajor, melody{d5, tie, tie, tie, tie, tie, rest, rest}},
	}},
	// Short calls, with room for their echoes.
	{&halfTime, [...]bar{
		{fMajor, melody{c5, a5, tie, tie, rest, rest, rest, rest}},
		{cMajor, melody{g5, e5, tie, tie, rest, rest, rest, rest}},
		{dMinor, melody{a4, f5, tie, tie, rest, rest, e5, d5}},
		{aMinor, melody{c5, tie, tie, tie, rest, rest, rest, rest}},
		{fMajor, melody{f5, c5, tie, tie, rest, rest, a4, rest}},
		{eMinor, melody{g4, e5, tie, tie, rest, rest, b4, rest}},
		{dMinor, melody{d5, a4, tie, tie, f5, tie, tie, tie}},
		{gSus4, melody{d5, tie, tie, tie, rest, rest, rest, rest}},
	}},
	// A low tune that winds by step.
	{&walking, [...]bar{
		{cMajor, melody{e4, f4, g4, tie, c5, b4, c5, tie}},
		{fMajor, melody{a4, g4, f4, tie, a4, tie, c5, tie}},
		{cMajor, melody{g4, a4, g4, e4, g4, tie, c5, tie}},
		{gMajor, melody{b4, a4, g4, tie, d4, tie, rest, rest}},
		{aMinor, melody{e4, a4, b4, c5, e5, tie, c5, tie}},
		{dMinor, melody{d5, c5, a4, f4, a4, tie, d5, tie}},
		{gMajor, melody{b4, c5, d5, tie, g4, tie, b4, tie}},
		{cMajor, melody{c5, tie, g4, tie, e4, tie, rest, rest}},
	}},
	// Round the circle of fifths.
	{&syncopated, [...]bar{
		{aMinor, melody{e5, tie, a5, e5, tie, c5, a4, c5}},
		{dMinor, melody{f5, tie, tie, tie, rest, d5, e5, f5}},
		{gMajor, melody{d5, tie, g5, d5, tie, b4, g4, b4}},
		{cMajor, melody{e5, tie, tie, tie, rest, c5, d5, e5}},
		{fMajor, melody{c5, tie, f5, c5, tie, a4, f4, a4}},
		{dMinor, melody{d5, tie, tie, tie, rest, a4, c5, d5}},
		{eMinor, melody{e5, tie, b4, g4, tie, b4, e5, d5}},
		{aMinor, melody{c5, b4, a4, tie, tie, tie, rest, rest}},
	}},
	// The theme's rhythm upside down, over new chords.
	{&driving, [...]bar{
		{fMajor, melody{a5, tie, f5, c5, tie, f5, g5, tie}},
		{gMajor, melody{g5, tie, b5, tie, tie, tie, rest, rest}},
		{eMinor, melody{g5, tie, e5, b4, tie, d5, e5, tie}},
		{aMinor, melody{c5, tie, tie, tie, rest, rest, e5, g5}},
		{dMinor, melody{a5, tie, f5, d5, tie, a4, d5, tie}},
		{eMinor, melody{e5, tie, g5, tie, tie, tie, a5, b5}},
		{fMajor, melody{c6, tie, a5, f5, tie, g5, a5, tie}},
		{gMajor, melody{b5, tie, g5, tie, d5, tie, rest, rest}},
	}},
	// A slow descent, which leads back to the theme.
	{&halfTime, [...]bar{
		{cMajor, melody{c6, tie, tie, tie, g5, tie, e5, tie}},
		{gMajor, melody{b5, tie, tie, tie, g5, tie, d5, tie}},
		{aMinor, melody{a5, tie, tie, tie, e5, tie, c5, tie}},
		{eMinor, melody{g5, tie, tie, tie, e5, tie, b4, tie}},
		{fMajor, melody{f5, tie, tie, tie, c5, tie, a4, tie}},
		{cMajor, melody{e5, tie, tie, tie, c5, tie, g4, tie}},
		{dMinor, melody{d5, tie, tie, tie, a4, tie, f4, tie}},
		{gMajor, melody{g4, tie, tie, tie, tie, tie, a4, b4}},
	}},
}
