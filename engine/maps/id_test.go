package maps_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
)

func TestIdentifyKnowsBuiltInMapsByNameAndContent(t *testing.T) {
	seen := map[maps.ID]maps.Name{}
	for _, name := range maps.Names() {
		m := generate(t, name, size(12, 12), 1)
		slices.Reverse(m.Walls)
		m.Starts = append(m.Starts, at(0, 5, engine.Up))
		if got, ok := maps.Identify(m).BuiltIn(); !ok || got != name {
			t.Errorf("%s is identified as %q", name, maps.Identify(m))
		}

		edited := m
		edited.Walls = append(slices.Clone(m.Walls), engine.Cell{})
		if _, ok := maps.Identify(edited).BuiltIn(); ok {
			t.Errorf("an edited %s still passes for the built-in map", name)
		}

		m.Name = "mine"
		if twin, ok := seen[maps.Identify(m)]; ok {
			t.Errorf("%s and %s are the same map", name, twin)
		}
		seen[maps.Identify(m)] = name
	}
}

func TestIdentifyDependsOnSoloPlayAlone(t *testing.T) {
	cell := func(x int) engine.Cell { return engine.Cell{X: x} }
	build := func() engine.Map {
		return engine.Map{
			Name: "mine", Size: size(12, 12),
			Walls:   []engine.Cell{cell(0), cell(1)},
			Tiers:   [][]engine.Cell{{cell(2), cell(3)}, {cell(4)}},
			Portals: []engine.Portal{{A: cell(5), B: cell(6)}, {A: cell(7), B: cell(8)}},
			Starts:  []engine.Start{at(6, 6, engine.Up)},
		}
	}
	// Scores are filed under this value, so it must never change.
	const want maps.ID = "669885247ce03132"
	for _, c := range []struct {
		change string
		same   bool
		apply  func(*engine.Map)
	}{
		{"nothing", true, func(*engine.Map) {}},
		{"name", true, func(m *engine.Map) { m.Name = "cage" }},
		{"order of walls", true, func(m *engine.Map) { slices.Reverse(m.Walls); slices.Reverse(m.Tiers[0]) }},
		{"order of portals", true, func(m *engine.Map) { slices.Reverse(m.Portals) }},
		{"ends of a portal", true, func(m *engine.Map) { m.Portals[0] = engine.Portal{A: cell(6), B: cell(5)} }},
		{"spare start", true, func(m *engine.Map) { m.Starts = append(m.Starts, at(2, 6, engine.Up)) }},
		{"size", false, func(m *engine.Map) { m.Size.Height++ }},
		{"wall", false, func(m *engine.Map) { m.Walls[0].Y++ }},
		{"order of tiers", false, func(m *engine.Map) { slices.Reverse(m.Tiers) }},
		{"pairing", false, func(m *engine.Map) { m.Portals[0].B, m.Portals[1].B = cell(8), cell(6) }},
		{"heading", false, func(m *engine.Map) { m.Starts[0].Heading = engine.Left }},
		{"no start", false, func(m *engine.Map) { m.Starts = nil }},
	} {
		m := build()
		c.apply(&m)
		if got := maps.Identify(m); (got == want) != c.same {
			t.Errorf("changing %s: got %s beside %s", c.change, got, want)
		}
	}
}
