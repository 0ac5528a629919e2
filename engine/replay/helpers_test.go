package replay

import (
	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(r *Recorder, drive enginetest.Driver, steps int) *Recorder {
	for ; steps > 0 && !r.Game().Over(); steps-- {
		r.Step(drive(r.Game()))
	}
	return r
}

// long returns a game that is still running after so many steps on the largest board.
func long(steps int) *Replay {
	return play(must(Record(enginetest.Open(100, 100, 1), Meta{})), enginetest.Cycle, steps).Replay()
}

// everything returns a small replay in which each part of the format is used.
func everything() *Replay {
	setup := engine.Setup{
		Rules: engine.Rules{Mode: engine.Arcade, Edges: engine.Wrap, Speed: 4, Apples: 5, Snakes: 2},
		Seed:  1<<63 + 7,
		Map: engine.Map{
			Name:    "Café 迷路",
			Size:    engine.Size{Width: 14, Height: 11},
			Walls:   []engine.Cell{{X: 7, Y: 5}, {X: 6, Y: 5}, {X: 13, Y: 10}},
			Tiers:   [][]engine.Cell{{{X: 0, Y: 0}}, {{X: 13, Y: 0}, {X: 12, Y: 0}}},
			Portals: []engine.Portal{{A: engine.Cell{X: 6, Y: 1}, B: engine.Cell{X: 7, Y: 9}}},
			Starts: []engine.Start{
				{Head: engine.Cell{X: 3, Y: 5}, Heading: engine.Up},
				{Head: engine.Cell{X: 10, Y: 5}, Heading: engine.Down},
			},
		},
	}
	meta := Meta{
		ID: [16]byte{1, 2, 3, 15: 16}, StartedUnix: 1_798_000_000, Kind: Versus,
		Date: daily.Date{Year: 2026, Month: 12, Day: 25}, Players: []string{"Ада", ""},
	}
	return play(must(Record(setup, meta)), enginetest.Wander(3), 5000).Replay()
}

func drawSetup(t *rapid.T) engine.Setup {
	rules := engine.Rules{
		Mode:   engine.Mode(rapid.IntRange(0, int(engine.Rush)).Draw(t, "mode")),
		Edges:  engine.Edges(rapid.IntRange(0, 1).Draw(t, "edges")),
		Speed:  engine.Speed(rapid.IntRange(0, int(engine.MaxSpeed)).Draw(t, "speed")),
		Apples: rapid.SampledFrom([]int{1, 3, 5}).Draw(t, "apples"),
		Snakes: rapid.SampledFrom([]int{1, 1, 2, 8}).Draw(t, "snakes"),
	}
	size := engine.Size{Width: rapid.IntRange(18, 24).Draw(t, "width"), Height: rapid.IntRange(18, 24).Draw(t, "height")}
	m, err := maps.Generate(rapid.SampledFrom(maps.Names()).Draw(t, "map"), size, rules.Snakes)
	if err != nil {
		t.Skip(err)
	}
	return engine.Setup{Rules: rules, Map: m, Seed: rapid.Uint64().Draw(t, "seed")}
}

// drawTurns plays a game, and pads its turns with ones that the engine ignores.
func drawTurns(t *rapid.T, setup engine.Setup) []engine.Turns {
	wander := enginetest.Wander(rapid.Uint64().Draw(t, "driver"))
	return enginetest.Play(enginetest.New(t, setup), func(g *engine.Game) engine.Turns {
		turns := wander(g)
		for n := range turns {
			switch {
			case n >= setup.Rules.Snakes || !g.Snake(n).Alive():
				turns[n] = engine.Direction(g.Tick() % 7)
			case turns[n] == engine.Straight && g.Tick()%2 == 0:
				turns[n] = g.Snake(n).Heading.Opposite()
			}
		}
		return turns
	}, rapid.IntRange(0, 400).Draw(t, "steps"))
}
