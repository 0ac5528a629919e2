package sounds

// Pitches in hertz. Everything but the warning and the toadstool keeps to the notes of C major,
// so that effects agree with each other and with the music.
const (
	f2  = 87.31
	g2  = 98.00
	a2  = 110.00
	c3  = 130.81
	d3  = 146.83
	e3  = 164.81
	g3  = 196.00
	a3  = 220.00
	b3  = 246.94
	c4  = 261.63
	d4  = 293.66
	eb4 = 311.13
	e4  = 329.63
	f4  = 349.23
	g4  = 392.00
	a4  = 440.00
	b4  = 493.88
	c5  = 523.25
	d5  = 587.33
	e5  = 659.26
	f5  = 698.46
	g5  = 783.99
	a5  = 880.00
	b5  = 987.77
	c6  = 1046.50
	d6  = 1174.66
	e6  = 1318.51
	g6  = 1567.98
	c7  = 2093.00
)

// Intervals, as ratios of pitch.
const (
	fifth  = 1.4983
	octave = 2
)
