// Package enginetest holds what the tests of several packages need to set up,
// play and look at games. It uses only the engine's public API.
package enginetest

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
)

const rapidSeed = "20261225"

// Check is [rapid.Check] with a fixed seed, unless -rapid.seed gives another,
// and without failure files. Call it before any t.Parallel, as it sets flags.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == seed.DefValue {
		setFlag(t, "rapid.seed", rapidSeed)
		setFlag(t, "rapid.nofailfile", "true")
	}
	rapid.Check(t, property)
}

func setFlag(t *testing.T, name, value string) {
	t.Helper()
	if err := flag.Set(name, value); err != nil {
		t.Fatal(err)
	}
}

// AllocationRuns is the count for [testing.AllocsPerRun], given runs that are
// all alike. It rounds its average down, which hides the few allocations that
// the runtime makes in the background, but none that each run makes.
const AllocationRuns = 10

// T is what these helpers need of a [testing.TB] or a [rapid.T].
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Open returns the setup of a default solo game on a board without walls.
func Open(width, height int, seed uint64) engine.Setup {
	return engine.Setup{Rules: engine.DefaultRules(), Map: engine.OpenMap(engine.Size{Width: width, Height: height}), Seed: seed}
}

// New starts a game whose setup must be valid.
func New(t T, setup engine.Setup) *engine.Game {
	t.Helper()
	game, err := engine.New(setup)
	if err != nil {
		t.Fatalf("setting up the game: %v", err)
	}
	return game
}
