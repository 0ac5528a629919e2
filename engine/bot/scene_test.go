package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/internal/enginetest"
)

// scene starts the game that a picture shows, in the signs of enginetest.Draw.
// Its snakes are straight, and it has one apple and at most one pair of portals.
func scene(t *testing.T, edges engine.Edges, picture string) *engine.Game {
	t.Helper()
	rows := strings.Fields(picture)
	size := engine.Size{Width: len(rows[0]), Height: len(rows)}
	signs := map[rune][]engine.Cell{}
	for i, sign := range strings.Join(rows, "") {
		signs[sign] = append(signs[sign], size.Cell(i))
	}
	m := engine.Map{Size: size, Walls: signs['#']}
	if ends := signs['O']; ends != nil {
		m.Portals = []engine.Portal{{A: ends[0], B: ends[1]}}
	}
	for _, head := range slices.Concat(signs['A'], signs['B']) {
		for i, d := range engine.Directions() {
			if slices.Contains(signs[rune("^>v<"[i])], head.Moved(d.Opposite())) {
				m.Starts = append(m.Starts, engine.Start{Head: head, Heading: d})
			}
		}
	}
	setup := engine.Setup{Rules: engine.Rules{Edges: edges, Apples: 1, Snakes: len(m.Starts)}, Map: m}
	for setup.Seed = range uint64(100 * size.Area()) {
		if game := enginetest.New(t, setup); slices.Equal(slices.Collect(game.Apples()), signs['@']) {
			return game
		}
	}
	t.Fatal("no seed puts the apple there")
	return nil
}

func TestRivalsFindTheWayToFood(t *testing.T) {
	for name, c := range map[string]struct {
		edges   engine.Edges
		picture string
		steps   int
	}{
		"round a wall": {engine.Solid, `
			.........
			.....#...
			.....#...
			....A#@..
			....^#...
			....^#...
			.....#...`, 8},
		"across the edge": {engine.Wrap, `
			.........
			.........
			.........
			.A.....@.
			.^.......
			.^.......`, 3},
		"through a portal": {engine.Solid, `
			...........
			...........
			.......@O..
			OA.........
			.^.........
			.^.........`, 1},
	} {
		for _, strength := range []bot.Strength{bot.Sharp, bot.Ruthless} {
			game := scene(t, c.edges, c.picture)
			enginetest.Play(game, drive(bot.NewRival(strength, 1)), c.steps)
			if game.Snake(0).Apples == 0 {
				t.Errorf("%s: %v has not eaten in %d steps:\n%s", name, strength, c.steps, enginetest.Draw(game))
			}
		}
	}
}

func TestRivalsPassUpFatalFood(t *testing.T) {
	for name, picture := range map[string]string{
		"in a dead end": `
			.......
			.......
			...###.
			..A.@#.
			..^###.
			..^....`,
		"beside an equal": `
			.......
			.......
			.......
			..A@B..
			..^.^..
			..^.^..`,
	} {
		for _, strength := range strengths {
			for seed := range uint64(10) {
				if bot.NewRival(strength, seed).Turn(scene(t, engine.Solid, picture), 0) == engine.Right {
					t.Errorf("%v with seed %d went for the apple %s", strength, seed, name)
				}
			}
		}
	}
}

func TestOnlyRuthlessLeavesFoodToCutASnakeOff(t *testing.T) {
	const picture = `
		..........
		..........
		####......
		>>B.......
		####A..@..
		....^.....
		....^.....`
	for strength, want := range map[bot.Strength]engine.Cause{bot.Sharp: engine.Playing, bot.Ruthless: engine.HitSnake} {
		game := scene(t, engine.Solid, picture)
		enginetest.Play(game, drive(bot.NewRival(strength, 1)), 3)
		if got := game.Snake(1).Cause; got != want {
			t.Errorf("against %v, B is %v, want %v:\n%s", strength, got, want, enginetest.Draw(game))
		}
	}
}
