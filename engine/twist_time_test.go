package engine_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
)

// track stages a snake that can go straight on for ever, with first just ahead of it.
func track(t *testing.T, names, first string) *engine.Game {
	t.Helper()
	row := func(start string) string { return start + strings.Repeat(".", 80-len(start)) + " " }
	picture := row("") + row(">>A"+first) + row("") + row("") + row("") + row("") + row("@")
	return stage(t, engine.Rules{Apples: 1, Edges: engine.Wrap, Speed: 2, Twists: twists(t, names)}, picture, 0)
}

// lasts counts the steps until something no longer holds.
func lasts(game *engine.Game, holds func() bool) (steps int) {
	for ; holds() && !game.Over(); steps++ {
		game.Step(engine.Turns{})
	}
	return steps
}

func TestHowLongThingsLast(t *testing.T) {
	for name, c := range map[string]struct {
		twist, first string
		holds        func(*engine.Game) bool
		want         int
	}{
		"reversed turns": {"poison", "t", func(g *engine.Game) bool { return g.HeadingAfter(0, engine.Up) == engine.Down }, 15},
		"poisoned":       {"poison", "t", func(g *engine.Game) bool { return g.Status(0).Poisoned > 0 }, 15},
		"a slow pace":    {"pickups", "&", func(g *engine.Game) bool { return g.StepMillis() == 207 && g.Status(0).Slowed > 0 }, 30},
		"doubled":        {"pickups", "$", func(g *engine.Game) bool { return g.Status(0).Doubled > 0 }, 50},
		"waiting":        {"flip", "@", func(g *engine.Game) bool { return g.Status(0).Waiting > 0 && g.Status(0).Held > 0 }, 2},
		"the meter":      {"hunger", "@", func(g *engine.Game) bool { return g.Status(0).Meter > 0 }, 2 * (80 + 7)},
		"a wider light":  {"dark", "@", func(g *engine.Game) bool { return g.Light() > 3 }, 30},
	} {
		game := track(t, c.twist, c.first)
		play(game, ".")
		if got := lasts(game, func() bool { return c.holds(game) }); got != c.want {
			t.Errorf("%s lasts %d steps, not %d", name, got, c.want)
		}
	}
}

func TestStoneCracksAfter30StepsAndGoesAfter40(t *testing.T) {
	game := track(t, "statues", "@")
	play(game, ". .")
	stone := func(cracked bool) func() bool {
		return func() bool {
			item, _ := game.Item(cell(0, 1))
			return item.Kind == engine.StoneItem && item.Cracked == cracked
		}
	}
	if whole, cracked := lasts(game, stone(false)), lasts(game, stone(true)); whole != 30 || cracked != 10 {
		t.Errorf("it was whole for %d steps, and cracked for %d", whole, cracked)
	}
}

func TestAPickupIsTimedLikeAStar(t *testing.T) {
	game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, "pickups")}, "..... .>A.. .^@.. ..... ....@", 3)
	play(game, "d")
	pickup := itemsOf(game, engine.ScissorsItem, engine.SnailItem, engine.GemItem)[0]
	want := distances(game, headsOf(game), func(engine.Cell) bool { return true })[game.Size().Index(pickup.Cell)] + 15
	if pickup.StepsLeft != want || pickup.Lifetime != want {
		t.Fatalf("%+v should last %d steps", pickup, want)
	}
	if last := kinds(play(game, strings.Repeat("l u r d ", 10)[:2*want])); len(last) != 1 || last[0] != engine.Expired {
		t.Errorf("its last step had the events %v", last)
	}
}

func TestOnlyTheLatest32TurnsKeepTheirArrows(t *testing.T) {
	game := track(t, "arrows", "")
	play(game, strings.Repeat("d r u r ", 9))
	arrows := itemsOf(game, engine.ArrowItem)
	if _, kept := game.Item(cell(3, 1)); len(arrows) != 32 || kept {
		t.Errorf("%d arrows are left:\n%s", len(arrows), enginetest.Draw(game))
	}
}

func TestWhatIsLitInTheDark(t *testing.T) {
	game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, "dark,mines")}, `
		............@
		.............
		.............
		.............
		..>>AO.......
		.............
		.............
		.........O...
		m............`, 0)
	var got strings.Builder
	for i := range game.Size().Area() {
		got.WriteString(map[bool]string{true: "o", false: "."}[game.Lit(game.Size().Cell(i))])
	}
	want := strings.Join(strings.Fields(`
		............o
		...ooo.......
		..ooooo......
		.ooooooo.....
		.ooooooo.....
		.ooooooo.....
		..ooooo......
		...ooo....ooo
		.............`), "")
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", got.String(), want)
	}
	if game.Quit(); !game.Lit(cell(0, 8)) {
		t.Error("the end of the game does not light the board")
	}
}

func TestPeril(t *testing.T) {
	game := stage(t, engine.Rules{Apples: 1, Twists: twists(t, "shields,arrows,mines")}, ">>A.... ....m.. ....... #.@...w .......", 0)
	play(game, ". . .")
	for _, c := range []struct {
		at      engine.Cell
		heading engine.Direction
		want    engine.Cause
	}{
		{cell(0, 3), engine.Left, engine.HitWall},
		{cell(2, 3), engine.Right, engine.HitBar}, {cell(2, 3), engine.Down, engine.Playing},
		{cell(6, 3), engine.Right, engine.HitArrow}, {cell(6, 3), engine.Up, engine.Playing},
		{cell(5, 1), engine.Down, engine.HitMine}, {cell(6, 0), engine.Right, engine.Playing},
	} {
		if got := game.Peril(c.at, c.heading); got != c.want {
			t.Errorf("entering %v %v gives %v, not %v", c.at, c.heading, got, c.want)
		}
	}
}

func TestQueuedTurnsUnderTwists(t *testing.T) {
	const up, right, left = engine.Up, engine.Right, engine.Left
	for name, c := range map[string]struct {
		twist, first string
		// stale is queued as the snake meets first, and fresh just after.
		stale, fresh engine.Direction
		want         string
	}{
		"a flip drops older turns, and keeps newer ones until it ends": {"flip", "@", up, engine.Down, "straight straight down straight"},
		"an arrow that turns the snake drops them":                     {"arrows", "s", up, left, "straight left straight straight"},
		"one that points its way only delays them":                     {"arrows", "e", up, right, "straight up right straight"},
		"poison leaves them as they were asked for":                    {"poison", "t", up, left, "up left straight straight"},
	} {
		game := track(t, c.twist, c.first)
		var q engine.TurnQueue
		q.Add(game, 0, c.stale)
		game.Step(engine.Turns{})
		q.Add(game, 0, c.fresh)
		var taken []string
		for range 4 {
			next, turn := q.Next(game, 0), q.Take(game, 0)
			if game.Step(engine.Turns{turn}); next != turn {
				t.Errorf("%s: Next gave %v, and Take %v", name, next, turn)
			}
			taken = append(taken, turn.String())
		}
		if got := strings.Join(taken, " "); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
