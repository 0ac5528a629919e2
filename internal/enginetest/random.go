package enginetest

import (
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
)

// Rules generates any valid rules of the first version for so many snakes.
func Rules(snakes int) *rapid.Generator[engine.Rules] {
	return rapid.Custom(func(t *rapid.T) engine.Rules {
		return engine.Rules{
			Mode:   rapid.SampledFrom([]engine.Mode{engine.Arcade, engine.Classic, engine.Rush}).Draw(t, "mode"),
			Edges:  rapid.SampledFrom([]engine.Edges{engine.Solid, engine.Wrap}).Draw(t, "edges"),
			Speed:  engine.Speed(rapid.IntRange(0, int(engine.MaxSpeed)).Draw(t, "speed")),
			Apples: rapid.SampledFrom([]int{5, 3, 1}).Draw(t, "apples"),
			Snakes: snakes,
		}
	})
}

// Twists generates a set of up to nine twists that mix. Those for a lone snake
// come only if solo is set; of them, [engine.Mirror] refuses most rough maps.
func Twists(solo bool) *rapid.Generator[engine.Twists] {
	return rapid.Custom(func(t *rapid.T) (set engine.Twists) {
		for _, twist := range rapid.Permutation(engine.AllTwists()).Draw(t, "twists")[:9-rapid.IntRange(0, 8).Draw(t, "fewer twists")] {
			if set&twist.Clashes() == 0 && (solo || !twist.Solo()) {
				set = set.With(twist)
			}
		}
		return set
	})
}

// RoughMap generates small maps with walls, tiers and portals strewn at
// random, sealed rooms and dead ends included. Each has one good start.
func RoughMap() *rapid.Generator[engine.Map] {
	return rapid.Custom(func(t *rapid.T) engine.Map {
		// rapid favours small numbers; counting down favours roomy boards.
		shrink := rapid.IntRange(0, 16-engine.MinSide)
		m := engine.OpenMap(engine.Size{Width: 16 - shrink.Draw(t, "narrower"), Height: 16 - shrink.Draw(t, "shorter")})
		m.Name = "rough"

		var free []engine.Cell
		for i := range m.Size.Area() {
			if c := m.Size.Cell(i); c.X != m.Starts[0].Head.X {
				free = append(free, c)
			}
		}
		random := rand.NewPCG(rapid.Uint64().Draw(t, "layout"), 0)
		take := func(count int) (cells []engine.Cell) {
			for range count {
				n := int(random.Uint64() % uint64(len(free)))
				cells = append(cells, free[n])
				free = slices.Delete(free, n, n+1)
			}
			return cells
		}
		for range rapid.IntRange(0, 3).Draw(t, "portals") {
			ends := take(2)
			m.Portals = append(m.Portals, engine.Portal{A: ends[0], B: ends[1]})
		}
		m.Walls = take(len(free) * rapid.IntRange(0, 30).Draw(t, "percent of walls") / 100)
		for range engine.MaxTiers - rapid.IntRange(0, engine.MaxTiers).Draw(t, "fewer tiers") {
			m.Tiers = append(m.Tiers, take(len(free)/30))
		}
		return m
	})
}
