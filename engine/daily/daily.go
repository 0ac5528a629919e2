// Package daily turns a date into that day's challenge, the same for everyone.
//
// It reads no clock: the caller supplies the date, in UTC. Any change to the
// schedule is a new [engine.RulesVersion].
package daily

import (
	"math/rand/v2"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

// side suits a phone and a desktop alike, and fits every map.
const side = 20

// Setup returns the solo game of a date. Every map comes once in each run of
// ten days, and never on two days in a row.
func Setup(date Date) engine.Setup {
	day := date.ordinal()
	name := mapOf(day)
	board, err := maps.Generate(name, engine.Size{Width: side, Height: side}, 1)
	if err != nil {
		panic("daily: a built-in map does not fit the standard board: " + err.Error())
	}
	d := newDice(day, dayStream)
	return engine.Setup{Seed: d.Uint64(), Rules: rulesFor(name, d), Map: board}
}

func rulesFor(name maps.Name, d dice) engine.Rules {
	rules := engine.Rules{
		Mode:   pick(d, engine.Classic, engine.Arcade, engine.Rush),
		Edges:  pick(d, engine.Solid, engine.Wrap),
		Speed:  pick[engine.Speed](d, 2, 3, 4),
		Apples: pick(d, 1, 1, 3),
		Snakes: 1,
	}
	switch name {
	case maps.Whirlpool, maps.Labyrinth, maps.Grid, maps.Fortress:
		// Narrow lanes leave no time to steer at Rush's pace, and make for a
		// long way to a lone apple.
		rules.Mode, rules.Speed, rules.Apples = pick(d, engine.Classic, engine.Arcade), 1, 3
	}
	return rules
}

func mapOf(day int64) maps.Name {
	days := int64(len(maps.Names()))
	run := floorDiv(day, days)
	names := shuffledMaps(run)
	// The swap leaves a run's last map alone, so the run before needs no repair.
	if names[0] == shuffledMaps(run - 1)[days-1] {
		names[0], names[1] = names[1], names[0]
	}
	return names[day-run*days]
}

func shuffledMaps(run int64) []maps.Name {
	names, d := maps.Names(), newDice(run, runStream)
	for n := range names {
		other := d.below(n + 1)
		names[n], names[other] = names[other], names[n]
	}
	return names
}

// The streams keep a day's dice apart from those of the run with its number.
const (
	dayStream = iota + 1
	runStream
)

// dice avoids [rand.Rand], whose ranges differ between 32 and 64 bits.
type dice struct{ *rand.PCG }

func newDice(number int64, stream uint64) dice { return dice{rand.NewPCG(uint64(number), stream)} }

func (d dice) below(n int) int { return int(d.Uint64() % uint64(n)) }

func pick[T any](d dice, choices ...T) T { return choices[d.below(len(choices))] }
