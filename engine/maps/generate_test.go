package maps_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

var bothEdges = []engine.Edges{engine.Solid, engine.Wrap}

func size(width, height int) engine.Size { return engine.Size{Width: width, Height: height} }

func generate(t enginetest.T, name maps.Name, s engine.Size, snakes int) engine.Map {
	t.Helper()
	m, err := maps.Generate(name, s, snakes)
	if err != nil {
		t.Fatalf("Generate(%s, %v, %d): %v", name, s, snakes, err)
	}
	return m
}

func start(t enginetest.T, m engine.Map, edges engine.Edges) *engine.Game {
	t.Helper()
	return enginetest.New(t, engine.Setup{Rules: engine.Rules{Edges: edges, Apples: 1, Snakes: len(m.Starts)}, Map: m})
}

// stage returns m with its first tiers turned into walls, and no others.
func stage(m engine.Map, tiers int) engine.Map {
	m.Walls, m.Tiers = slices.Concat(m.Walls, slices.Concat(m.Tiers[:tiers]...)), nil
	return m
}

// reach marks the cells connected to the first snake, and counts their exits.
func reach(game *engine.Game) (exits []int) {
	s := game.Size()
	exits = make([]int, s.Area())
	seen := make([]bool, s.Area())
	seen[s.Index(game.Snake(0).Head)] = true
	for queue := []engine.Cell{game.Snake(0).Head}; len(queue) > 0; queue = queue[1:] {
		for _, d := range engine.Directions() {
			next, ok := game.Next(queue[0], d)
			if !ok || game.Ground(next) == engine.WallGround {
				continue
			}
			exits[s.Index(queue[0])]++
			if !seen[s.Index(next)] {
				seen[s.Index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return exits
}

func checkSound(t enginetest.T, m engine.Map) {
	t.Helper()
	for _, edges := range bothEdges {
		checkFairStarts(t, m, edges)
		for tiers := range len(m.Tiers) + 1 {
			game := start(t, stage(m, tiers), edges)
			for i, exits := range reach(game) {
				if c := m.Size.Cell(i); exits < 2 && game.Ground(c) == engine.FloorGround {
					t.Fatalf("%s, %v, %v, %d tiers: %v is sealed off or a dead end\n%s", m.Name, m.Size, edges, tiers, c, enginetest.Draw(game))
				}
			}
		}
	}
	for _, cells := range append([][]engine.Cell{m.Walls}, m.Tiers...) {
		// Half a turn reverses row order.
		for n, c := range cells {
			if twin := cells[len(cells)-1-n]; m.Size.Index(c)+m.Size.Index(twin) != m.Size.Area()-1 {
				t.Fatalf("%s, %v: the wall at %v has no twin", m.Name, m.Size, c)
			}
		}
	}
}

func TestEveryMapIsSoundAtAnySize(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(12, engine.MaxSide)
		s := size(side.Draw(t, "width"), side.Draw(t, "height"))
		snakes := rapid.IntRange(1, engine.MaxSnakes).Draw(t, "snakes")
		for _, name := range rapid.Permutation(maps.Names()).Draw(t, "maps")[:4] {
			checkSound(t, generate(t, name, s, snakes))
		}
	})
}

// Small boards are where rounding bites, so none of them is left to chance.
func TestSmallBoardsAreSoundOrOfferASizeThatFits(t *testing.T) {
	for _, name := range maps.Names() {
		for width := engine.MinSide; width <= 14; width++ {
			for height := engine.MinSide; height <= 14; height++ {
				for _, snakes := range []int{1, 2 + (width+height)%6, engine.MaxSnakes} {
					m, err := maps.Generate(name, size(width, height), snakes)
					if tooSmall, ok := errors.AsType[*maps.TooSmallError](err); ok && min(width, height) < 12 {
						m, err = maps.Generate(name, tooSmall.Smallest, snakes)
					}
					if err != nil {
						t.Fatalf("%s, %dx%d, %d snakes: %v", name, width, height, snakes, err)
					}
					checkSound(t, m)
				}
			}
		}
	}
}

func TestTooSmallNamesTheNearestSize(t *testing.T) {
	for _, c := range []struct {
		want   maps.TooSmallError
		snakes int
	}{
		{maps.TooSmallError{Name: maps.Labyrinth, Size: size(5, 5), Smallest: size(12, 12)}, 1},
		{maps.TooSmallError{Name: maps.Cage, Size: size(40, 6), Smallest: size(40, 10)}, 1},
		{maps.TooSmallError{Name: maps.Open, Size: size(5, 5), Smallest: size(5, 8)}, 8},
	} {
		_, err := maps.Generate(c.want.Name, c.want.Size, c.snakes)
		got, ok := errors.AsType[*maps.TooSmallError](err)
		if !ok || *got != c.want || !strings.Contains(err.Error(), c.want.Smallest.String()) {
			t.Errorf("got %v, want %v", err, &c.want)
		}
	}
}

func TestGenerateRefusesBadArguments(t *testing.T) {
	for _, c := range []struct {
		name   maps.Name
		size   engine.Size
		snakes int
		want   string
	}{
		{"moon", size(20, 20), 1, `unknown map "moon": choose from open, progressive`},
		{maps.Cage, size(101, 20), 1, "out of range"},
		{maps.Cage, size(-1, 20), 1, "out of range"},
		{maps.Cage, size(20, 20), 0, "0 snakes"},
		{maps.Cage, size(20, 20), 9, "9 snakes"},
	} {
		if _, err := maps.Generate(c.name, c.size, c.snakes); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestSoloOpenIsTheEnginesOpenMap(t *testing.T) {
	for _, s := range []engine.Size{size(5, 5), size(6, 6), size(5, 100), size(15, 25), size(100, 7)} {
		if got := generate(t, maps.Open, s, 1); !reflect.DeepEqual(got, engine.OpenMap(s)) {
			t.Errorf("got %v, want %v", got, engine.OpenMap(s))
		}
	}
}

func TestProgressiveStartsOpenAndHasFourTiers(t *testing.T) {
	for side := 12; side <= engine.MaxSide; side++ {
		m := generate(t, maps.Progressive, size(side, 112-side), 1)
		empty := slices.ContainsFunc(m.Tiers, func(tier []engine.Cell) bool { return len(tier) == 0 })
		if len(m.Walls) != 0 || len(m.Tiers) != 4 || empty {
			t.Errorf("%v: %d walls, tiers %v", m.Size, len(m.Walls), m.Tiers)
		}
	}
}

func FuzzParseName(f *testing.F) {
	for _, name := range maps.Names() {
		f.Add(strings.ToUpper(string(name)))
	}
	f.Add("")
	f.Fuzz(func(t *testing.T, text string) {
		name, err := maps.ParseName(text)
		if known := slices.Contains(maps.Names(), maps.Name(strings.ToLower(text))); known != (err == nil) {
			t.Fatalf("ParseName(%q): %v", text, err)
		}
		if err == nil && string(name) != strings.ToLower(text) {
			t.Errorf("ParseName(%q) = %q", text, name)
		}
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, s := range []engine.Size{size(20, 20), size(100, 100)} {
		for _, name := range []maps.Name{maps.Open, maps.Labyrinth} {
			b.Run(fmt.Sprintf("%s/%v", name, s), func(b *testing.B) {
				for b.Loop() {
					generate(b, name, s, engine.MaxSnakes)
				}
			})
		}
	}
}
