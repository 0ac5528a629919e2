package app

import "testing"

func TestOnlyAPinnedBuildRepeatsItsSeeds(t *testing.T) {
	if first, second := seeds().Uint64(), seeds().Uint64(); first == second {
		t.Errorf("two runs both began with the seed %d", first)
	}
	pinnedSeeds = "7"
	t.Cleanup(func() { pinnedSeeds = "" })
	if first, second := seeds().Uint64(), seeds().Uint64(); first != second {
		t.Errorf("two pinned runs began with the seeds %d and %d", first, second)
	}
}
