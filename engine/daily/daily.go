// Package daily turns a date into that day's challenge, the same for everyone.
//
// It reads no clock: the caller supplies the date, in UTC. The schedule is
// frozen, so that every release and every server agree on each date.
package daily

import (
	"math/rand/v2"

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

const daysPerRun = int64(len(scheduledMaps))

// Setup returns the solo game of a date. Every map comes once in each run of
// ten days, and never on two days in a row.
func Setup(date Date) engine.Setup {
	day := date.number()
	name := mapOf(day)
	board, err := maps.Generate(name, engine.Size{Width: side, Height: side}, 1)
	if err != nil {
		panic("daily: a built-in map does not fit the standard board: " + err.Error())
	}
	random := newRNG(day, dayStream)
	return engine.Setup{Seed: random.Uint64(), Rules: rulesFor(name, random), Map: board}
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

func mapOf(day int64) maps.Name {
	run := day / daysPerRun
	if day%daysPerRun < 0 {
		run--
	}
	names := shuffledMaps(run)
	// The swap leaves a run's last map alone, so the run before needs no repair.
	if names[0] == shuffledMaps(run - 1)[daysPerRun-1] {
		names[0], names[1] = names[1], names[0]
	}
	return names[day-run*daysPerRun]
}

func shuffledMaps(run int64) [daysPerRun]maps.Name {
	names, random := scheduledMaps, newRNG(run, runStream)
	for n := range names {
		other := random.below(n + 1)
		names[n], names[other] = names[other], names[n]
	}
	return names
}

// The streams keep a day's draws apart from those of the run with its number.
const (
	dayStream = iota + 1
	runStream
)

// rng reduces a draw by its remainder, unlike [rand.Rand], and the schedule depends on that.
type rng struct{ *rand.PCG }

func newRNG(number int64, stream uint64) rng { return rng{rand.NewPCG(uint64(number), stream)} }

func (random rng) below(n int) int { return int(random.Uint64() % uint64(n)) }

func pick[T any](random rng, choices ...T) T { return choices[random.below(len(choices))] }
