package engine

import (
	"slices"
	"strings"
)

// The versions of the rules. A version belongs to a game: see [Setup.Version].
// Once one is released, the same setup and turns give the same game for good.
const (
	// RulesVersion is the first version, which every release can play.
	RulesVersion = 1
	// NewestRulesVersion is the highest version that this package can play.
	NewestRulesVersion = 2

	// twistsVersion added twists, Feast, teams, ten apples and goals.
	twistsVersion = 2
)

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

	maxApples = 10
)

// Rules are the choices, other than the map, that shape a game.
type Rules struct {
	Mode  Mode
	Edges Edges
	// Speed is the starting speed. [Rush] ignores it.
	Speed Speed
	// Apples is how many lie on the board at once: 1, 3, 5 or 10. [Order] ignores it.
	Apples int
	// Snakes is how many play, from 1 to [MaxSnakes].
	Snakes int
	Twists Twists
	Match  Match
	Teams  Teams
}

// ruleTable is in the order in which files and messages hold the rules, so a
// new rule goes at the end.
var ruleTable = []Rule{
	{
		Name: "mode", Since: 1, Max: int(Rush), Flag: "mode", Usage: "the `MODE`: classic, arcade or rush",
		field: namedField(func(r *Rules) *Mode { return &r.Mode }, ParseMode),
	},
	{
		Name: "edges", Since: 1, Max: int(Wrap), Flag: "walls", Usage: "the `EDGES`: solid or wrap",
		field: namedField(func(r *Rules) *Edges { return &r.Edges }, ParseEdges),
	},
	{
		Name: "speed", Since: 1, Max: int(MaxSpeed), Flag: "speed", Usage: "the speed `N`, from 0 to 10",
		field: numberField(func(r *Rules) *Speed { return &r.Speed }, "choose a speed from 0 to 10"),
	},
	{
		Name: "apples", Since: 1, Max: maxApples, Flag: "apples", Usage: "`N` apples at once: 1, 3, 5 or 10",
		field: numberField(func(r *Rules) *int { return &r.Apples }, "choose 1, 3, 5 or 10 apples"),
	},
	{
		Name: "twists", Since: twistsVersion, Max: int(everyTwist), Flag: "twists", Usage: "the twists `A,B`, or none: " + strings.Join(everyTwist.Names(), ", "),
		field: namedField(func(r *Rules) *Twists { return &r.Twists }, ParseTwists),
	},
	{
		Name: "match", Since: twistsVersion, Max: int(Feast), Flag: "match", Usage: "the `KIND` of match: last-alive or feast",
		field: namedField(func(r *Rules) *Match { return &r.Match }, parseMatch),
	},
	{
		Name: "teams", Since: twistsVersion, Max: int(Pairs), Flag: "teams", Usage: "the `TEAMS` in a match of three or more: none or pairs",
		field: namedField(func(r *Rules) *Teams { return &r.Teams }, parseTeams),
	},
}

// Version returns the lowest version that has all that r uses. It is
// [RulesVersion] unless a later rule is on. A new value of an older rule
// needs a condition of its own here.
func (r Rules) Version() int {
	version := RulesVersion
	if r.Apples == maxApples {
		version = twistsVersion
	}
	for _, rule := range ruleTable {
		if rule.Get(r) != 0 {
			version = max(version, rule.Since)
		}
	}
	return version
}

// DefaultRules returns a solo Classic game at Normal difficulty.
func DefaultRules() Rules {
	return Rules{Mode: Classic, Apples: 1, Snakes: 1}.With(Normal)
}

// AppleCounts returns the values that [Rules].Apples can have.
func AppleCounts() []int { return []int{1, 3, 5, maxApples} }

// Validate names the first rule that is out of range, or with a [TwistError]
// a twist that does not go with the others. Only [New] knows if it suits the map.
func (r Rules) Validate() error {
	switch {
	case r.Mode > Rush:
		return refuse(ErrRules, "unknown mode %d", r.Mode)
	case r.Edges > Wrap:
		return refuse(ErrRules, "unknown kind of edge %d", r.Edges)
	case r.Speed < 0 || r.Speed > MaxSpeed:
		return refuse(ErrRules, "speed %d is out of range: choose from 0 to %d", r.Speed, MaxSpeed)
	case !slices.Contains(AppleCounts(), r.Apples):
		return refuse(ErrRules, "%d apples are not allowed: choose 1, 3, 5 or %d", r.Apples, maxApples)
	case r.Snakes < 1 || r.Snakes > MaxSnakes:
		return refuse(ErrRules, "%d snakes are not allowed: choose from 1 to %d", r.Snakes, MaxSnakes)
	case r.Match > Feast:
		return refuse(ErrRules, "unknown kind of match %d", r.Match)
	case r.Teams > Pairs:
		return refuse(ErrRules, "unknown kind of teams %d", r.Teams)
	}
	return r.validateTwists()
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
