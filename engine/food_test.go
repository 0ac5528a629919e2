package engine_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

func TestFillingTheBoardWins(t *testing.T) {
	for _, size := range []engine.Size{{Width: 6, Height: 6}, {Width: 8, Height: 5}, {Width: 10, Height: 7}} {
		for _, apples := range []int{1, 3, 5} {
			for mode := range engine.Rush + 1 {
				setup := enginetest.Open(size.Width, size.Height, 1)
				setup.Rules.Apples, setup.Rules.Mode = apples, mode
				game := enginetest.New(t, setup)
				enginetest.Grow(t, game, size.Area())
				if _, won := game.Winner(); !won || !game.Over() || len(food(game)) != 0 {
					t.Errorf("%+v: %+v\n%s", setup.Rules, game.Snake(0), enginetest.Draw(game))
				}
			}
		}
	}
}

func TestLastCells(t *testing.T) {
	runScenes(t, []scene{
		{name: "the apple takes the one free cell", moves: ".", causes: "playing", boards: `
			>>>>v   >>>>v
			v<<<<   v<<<<
			>>>>v   >>>>v
			v<<<<   v<<<<
			>>A@.   >>>A@`},
		{name: "a sealed room need not be filled", moves: ".", causes: "won", boards: `
			>>>A@   >>>>A
			#####   #####
			.....   .....
			.....   .....
			.....   .....`},
	})
}

// firstApples counts where the first apple lands, over many seeds.
func firstApples(t *testing.T, setup engine.Setup, games int) map[engine.Cell]int {
	t.Helper()
	counts := map[engine.Cell]int{}
	for seed := range games {
		setup.Seed = uint64(seed)
		counts[food(enginetest.New(t, setup))[0]]++
	}
	return counts
}

func TestFoodAppearsOnlyWhereItCanBeReached(t *testing.T) {
	sealed, overTheEdge := cell(1, 1), cell(6, 6)
	setup := enginetest.Open(7, 7, 0)
	setup.Map.Walls = []engine.Cell{cell(1, 0), cell(0, 1), cell(2, 1), cell(1, 2), cell(5, 6), cell(6, 5)}
	for _, edges := range []engine.Edges{engine.Solid, engine.Wrap} {
		setup.Rules.Edges = edges
		counts := firstApples(t, setup, 1000)
		if counts[sealed] > 0 || (counts[overTheEdge] > 0) != (edges == engine.Wrap) {
			t.Errorf("%v: %d apples in the sealed room, %d over the edge", edges, counts[sealed], counts[overTheEdge])
		}
	}

	setup.Map.Portals = []engine.Portal{{A: cell(6, 6), B: cell(4, 4)}}
	if counts := firstApples(t, setup, 1000); counts[cell(6, 6)]+counts[cell(4, 4)] > 0 {
		t.Error("an apple rests on a portal")
	}
}

func TestFoodIsUniform(t *testing.T) {
	// The board spans three words of the bitset.
	setup := enginetest.Open(13, 11, 0)
	setup.Map.Walls = []engine.Cell{cell(0, 0), cell(11, 4), cell(12, 4), cell(12, 10)}
	const free, expected = 13*11 - 4 - engine.StartLength, 100
	counts := firstApples(t, setup, free*expected)
	squares := 0
	for _, count := range counts {
		squares += (count - expected) * (count - expected)
	}
	// With 135 degrees of freedom, chi-squared leaves this range once in 500.
	if chiSquared := squares / expected; len(counts) != free || chiSquared < 89 || chiSquared > 192 {
		t.Errorf("%d of %d cells had food; chi-squared is %d", len(counts), free, chiSquared)
	}
}

// A failure here means that recorded games would play out differently.
func TestGeneratorIsPinned(t *testing.T) {
	if got, want := engine.Draws(1, 10000, 6), []int{2678, 7064, 3859, 8381, 2415, 431}; !slices.Equal(got, want) {
		t.Errorf("got %#v, want %v", got, want)
	}
	setup := enginetest.Open(20, 20, 7)
	setup.Rules.Mode, setup.Rules.Apples = engine.Arcade, 3
	game := enginetest.New(t, setup)
	enginetest.Grow(t, game, 100)
	if got, want := game.Hash(), uint64(0xff019b9fdc07e06); got != want {
		t.Errorf("the game hashes to %#x, not %#x", got, want)
	}
}
