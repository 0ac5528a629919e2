package engine

// Difficulty names a pairing of edges and speed.
type Difficulty uint8

// Custom is any pairing that has no other name.
const (
	Easy Difficulty = iota
	Normal
	Hard
	Custom
)

var difficultyNames = []string{"easy", "normal", "hard", "custom"}

// ParseDifficulty is the inverse of [Difficulty.String].
func ParseDifficulty(text string) (Difficulty, error) {
	return parseName[Difficulty]("difficulty", difficultyNames, text)
}

// String returns the difficulty's name in lower case.
func (d Difficulty) String() string { return nameOf(difficultyNames, d) }

// With returns r with the edges and speed of d. [Custom] changes nothing.
func (r Rules) With(d Difficulty) Rules {
	switch d {
	case Easy:
		r.Edges, r.Speed = Wrap, 0
	case Normal:
		r.Edges, r.Speed = Solid, 2
	case Hard:
		r.Edges, r.Speed = Solid, 6
	}
	return r
}

// Difficulty returns the name of r's edges and speed.
func (r Rules) Difficulty() Difficulty {
	for d := range Custom {
		if r.With(d) == r {
			return d
		}
	}
	return Custom
}
