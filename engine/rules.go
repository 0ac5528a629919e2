package engine

import "fmt"

// RulesVersion changes whenever the same setup and turns could give another game.
const RulesVersion = 1

// The limits of a game.
const (
	// MaxSnakes is the most snakes that share a board.
	MaxSnakes = 8
	// StartLength is how long each snake is before it has eaten.
	StartLength = 3
	// MaxSteps ends a game with [Limit].
	MaxSteps = 20_000_000
	// MaxTurns, counted over all snakes, ends a game with [Limit].
	MaxTurns = 2_000_000
	// FamineSteps in which nobody eats end a game of several snakes.
	FamineSteps = 200

	maxApples = 5
)

// Rules are the choices, other than the map, that shape a game.
type Rules struct {
	Mode  Mode
	Edges Edges
	// Speed is the starting speed. [Rush] ignores it.
	Speed Speed
	// Apples is how many lie on the board at once: 1, 3 or 5.
	Apples int
	// Snakes is how many play, from 1 to [MaxSnakes].
	Snakes int
}

// DefaultRules returns a solo Classic game at Normal difficulty.
func DefaultRules() Rules {
	return Rules{Mode: Classic, Apples: 1, Snakes: 1}.With(Normal)
}

// Validate names the first rule that is out of range.
func (r Rules) Validate() error {
	switch {
	case r.Mode > Rush:
		return fmt.Errorf("unknown mode %d", r.Mode)
	case r.Edges > Wrap:
		return fmt.Errorf("unknown kind of edge %d", r.Edges)
	case r.Speed < 0 || r.Speed > MaxSpeed:
		return fmt.Errorf("speed %d is out of range: choose from 0 to %d", r.Speed, MaxSpeed)
	case r.Apples != 1 && r.Apples != 3 && r.Apples != maxApples:
		return fmt.Errorf("%d apples are not allowed: choose 1, 3 or %d", r.Apples, maxApples)
	case r.Snakes < 1 || r.Snakes > MaxSnakes:
		return fmt.Errorf("%d snakes are not allowed: choose from 1 to %d", r.Snakes, MaxSnakes)
	}
	return nil
}

// Edges says what happens to a snake that leaves the board.
type Edges uint8

// Solid edges are fatal; wrapping ones lead to the far side.
const (
	Solid Edges = iota
	Wrap
)

var edgesNames = []string{"solid", "wrap"}

// ParseEdges is the inverse of [Edges.String].
func ParseEdges(text string) (Edges, error) { return parseName[Edges]("edges", edgesNames, text) }

// String returns "solid" or "wrap".
func (e Edges) String() string { return nameOf(edgesNames, e) }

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
