// Package daily turns a date into that day's challenge and its twist of the
// day, with the scores that earn their medals, the same for everyone.
//
// It reads no clock: the caller supplies the date, in UTC. All of it is
// frozen, so that every release and every server agree on each date.
package daily

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// side suits a phone and a desktop alike, and fits every map.
const side = 20

// scheduledMaps is the schedule's own list, so that a new built-in map changes no date.
var scheduledMaps = [...]maps.Name{
	maps.Open, maps.Progressive, maps.Cage, maps.Crossfire, maps.Pillars,
	maps.Tunnels, maps.Whirlpool, maps.Labyrinth, maps.Grid, maps.Fortress,
}

// Setup returns the solo game of a date. Every map comes once in each run of
// ten days, and never on two days in a row.
func Setup(date Date) engine.Setup {
	return Challenge{Date: date}.Setup()
}

// Challenge is one of a date's two games.
type Challenge struct {
	Date Date
	// Twisted picks the twist of the day.
	Twisted bool
}

// ChallengeOf returns the challenge that a daily game with these rules is an attempt at.
func ChallengeOf(date Date, rules engine.Rules) Challenge { return Challenge{date, rules.Twists != 0} }

// Setup returns the challenge's game.
func (c Challenge) Setup() engine.Setup {
	name, rules, seed := c.draw()
	board, err := maps.Generate(name, engine.Size{Width: side, Height: side}, 1)
	if err != nil {
		panic("daily: a built-in map does not fit the standard board: " + err.Error())
	}
	return engine.Setup{Seed: seed, Rules: rules, Map: board}
}

// draw leaves out the making of the map, which is most of the work.
func (c Challenge) draw() (name maps.Name, rules engine.Rules, seed uint64) {
	day := c.Date.number()
	if c.Twisted {
		random := newRNG(day, twistDayStream)
		seed = random.Uint64()
		name, rules = inTurn(scheduledTwists[:], day, twistRunStream).draw(random)
		return name, rules, seed
	}
	name, random := inTurn(scheduledMaps[:], day, runStream), newRNG(day, dayStream)
	seed = random.Uint64()
	return name, rulesFor(name, random), seed
}

func rulesFor(name maps.Name, random rng) engine.Rules {
	rules := engine.Rules{
		Mode:   pick(random, engine.Classic, engine.Arcade, engine.Rush),
		Edges:  pick(random, engine.Solid, engine.Wrap),
		Speed:  pick[engine.Speed](random, 2, 3, 4),
		Apples: pick(random, 1, 1, 3),
		Snakes: 1,
	}
	switch name {
	case maps.Whirlpool, maps.Labyrinth, maps.Grid, maps.Fortress:
		// Narrow lanes leave no time to steer at Rush's pace, and make for a
		// long way to a lone apple.
		rules.Mode, rules.Speed, rules.Apples = pick(random, engine.Classic, engine.Arcade), 1, 3
	}
	return rules
}

// inTurn returns a day's choice. Each comes once in a run of as many days as
// there are choices, and never on two days in a row.
func inTurn[T comparable](choices []T, day int64, stream uint64) T {
	daysPerRun := int64(len(choices))
	run := day / daysPerRun
	if day%daysPerRun < 0 {
		run--
	}
	order := shuffled(choices, newRNG(run, stream))
	// The swap leaves a run's last choice alone, so the run before needs no repair.
	if order[0] == shuffled(choices, newRNG(run-1, stream))[daysPerRun-1] {
		order[0], order[1] = order[1], order[0]
	}
	return order[day-run*daysPerRun]
}

func shuffled[T any](choices []T, random rng) []T {
	order := slices.Clone(choices)
	for n := range order {
		other := random.below(n + 1)
		order[n], order[other] = order[other], order[n]
	}
	return order
}

// The streams keep a day's draws apart from those of the run with its number.
const (
	dayStream = iota + 1
	runStream
	twistDayStream
	twistRunStream
)

// rng reduces a draw by its remainder, unlike [rand.Rand], and the schedule depends on that.
type rng struct{ *rand.PCG }

func newRNG(number int64, stream uint64) rng { return rng{rand.NewPCG(uint64(number), stream)} }

func (random rng) below(n int) int { return int(random.Uint64() % uint64(n)) }

func pick[T any](random rng, choices ...T) T { return choices[random.below(len(choices))] }
