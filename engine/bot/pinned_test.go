package bot_test

import (
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

// A seed gives the same game on every machine, and the measured figures hold
// only for these moves.
func TestMovesArePinned(t *testing.T) {
	melee := arena(t, maps.Progressive, 20, 6)
	melee.Rules.Mode, melee.Rules.Edges, melee.Rules.Apples = engine.Arcade, engine.Wrap, 5
	alone := enginetest.Open(12, 10, 1)
	for name, c := range map[string]struct {
		setup engine.Setup
		drive enginetest.Driver
		hash  uint64
	}{
		"a melee":       {melee, crowd(6, 1), 0xce2e18a81ba7fa36},
		"among walls":   {arena(t, maps.Cage, 20, 3), crowd(3, 1), 0x343c78007c724ad1},
		"the autopilot": {alone, drive(autopilot(t, alone)), 0x93fcfdd2666daab6},
	} {
		game := enginetest.New(t, c.setup)
		if enginetest.Play(game, c.drive, 1000); game.Hash() != c.hash {
			t.Errorf("%s reached %#x at step %d, want %#x", name, game.Hash(), game.Tick(), c.hash)
		}
	}
}
