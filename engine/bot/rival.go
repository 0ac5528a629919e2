package bot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot/internal/rival"
)

// Strength is how well a rival plays.
type Strength uint8

const (
	// Gentle drifts towards food, and sees danger only when it is close.
	Gentle Strength = iota
	// Sharp takes the shortest way to food, and keeps out of dead ends.
	Sharp
	// Ruthless fights for ground, and cuts other snakes off.
	Ruthless
	// Master searches several steps ahead. The first release does not have it.
	Master
)

var strengthNames = []string{"gentle", "sharp", "ruthless", "master"}

// Strengths returns every strength, the weakest first.
func Strengths() []Strength { return []Strength{Gentle, Sharp, Ruthless, Master} }

// ParseStrength is the inverse of [Strength.String].
func ParseStrength(text string) (Strength, error) {
	i := slices.Index(strengthNames, strings.ToLower(text))
	if i < 0 {
		return 0, fmt.Errorf("unknown strength %q: choose from %s", text, strings.Join(strengthNames, ", "))
	}
	return Strength(i), nil
}

// String returns the strength's name in lower case.
func (s Strength) String() string {
	if s > Master {
		return fmt.Sprintf("invalid(%d)", uint8(s))
	}
	return strengthNames[s]
}

// NewRival returns a bot for any map, rules and number of snakes. The seed
// decides its random choices. A strength above [Master] plays as Ruthless.
func NewRival(strength Strength, seed uint64) Bot {
	switch strength {
	case Gentle:
		return rival.NewGentle(seed)
	case Sharp:
		return rival.NewSharp(seed)
	case Master:
		return rival.NewMaster(seed)
	default:
		return rival.NewRuthless(seed)
	}
}

// NewLevelRival returns the bot that steers snake 1 in a duel. Against the same
// turns it plays the same game, so a level's solution always works.
func NewLevelRival(setup engine.Setup) Bot { return NewRival(Strength(setup.Goal.Rival), setup.Seed) }
