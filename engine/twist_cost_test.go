package engine_test

import (
	stdmaps "maps"
	"slices"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/enginetest"
)

// The mixes of eight in which a step has most to do.
var eightTwists = []string{
	"bricks,warp,drift,magnet,keys,poison,mines,statues",
	"bricks,mirror,poison,mines,statues,shields,arrows,order",
}

// recording is some games from their starts, to be played again without a driver.
type recording struct {
	starts []*engine.Game
	turns  [][]engine.Turns
}

// record plays games, each with the next seed, until they have so many steps in all.
func record(tb testing.TB, setup engine.Setup, steps int) (r recording) {
	tb.Helper()
	for ; steps > 0; setup.Seed++ {
		start := enginetest.New(tb, setup)
		turns := enginetest.Play(start.Clone(), enginetest.Wander(setup.Seed), min(steps, 3000))
		r.starts, r.turns, steps = append(r.starts, start), append(r.turns, turns), steps-len(turns)
	}
	return r
}

// measure counts the copy that begins each game in the time of its steps.
func (r recording) measure(b *testing.B) {
	b.Helper()
	b.ReportAllocs()
	game, at, step := r.starts[0].Clone(), 0, 0
	for ; b.Loop(); step++ {
		if step == len(r.turns[at]) {
			at, step = (at+1)%len(r.starts), 0
			game.CopyFrom(r.starts[at])
		}
		game.Step(r.turns[at][step])
	}
}

func openWith(tb testing.TB, names string) engine.Setup {
	tb.Helper()
	setup := enginetest.Open(20, 20, 1)
	setup.Rules.Twists = twists(tb, names)
	return setup
}

func everyMix() (mixes []string) {
	for _, twist := range engine.AllTwists() {
		mixes = append(mixes, twist.String())
	}
	return append(mixes, eightTwists...)
}

func TestTwistsAllocateNothing(t *testing.T) {
	var setups []engine.Setup
	for _, mix := range everyMix() {
		setups = append(setups, openWith(t, mix))
	}
	feast, err := maps.Seat(engine.OpenMap(engine.Size{Width: 20, Height: 20}), engine.Solid, engine.MaxSnakes)
	if err != nil {
		t.Fatal(err)
	}
	rules := engine.Rules{Mode: engine.Arcade, Apples: 10, Snakes: engine.MaxSnakes, Match: engine.Feast, Twists: twists(t, eightTwists[0])}
	for _, setup := range append(setups, engine.Setup{Rules: rules, Map: feast}) {
		r := record(t, setup, 300)
		game := r.starts[0].Clone()
		allocations := testing.AllocsPerRun(enginetest.AllocationRuns, func() {
			for at, start := range r.starts {
				game.CopyFrom(start)
				for _, turns := range r.turns[at] {
					game.WouldCrash(0, turns)
					game.Step(turns)
				}
			}
		})
		if allocations != 0 {
			t.Errorf("%+v: %v allocations", setup.Rules, allocations)
		}
	}
}

func BenchmarkTwistStep(b *testing.B) {
	for _, mix := range append(everyMix(), "none") {
		b.Run(mix, func(b *testing.B) { record(b, openWith(b, mix), 5000).measure(b) })
	}
}

func BenchmarkTwistCopyFrom(b *testing.B) {
	source := enginetest.New(b, openWith(b, eightTwists[0]))
	game := source.Clone()
	b.ReportAllocs()
	for b.Loop() {
		game.CopyFrom(source)
	}
}

// cellar is the largest board, walled in but for a small room in its last rows.
// Meals come every few steps, and each search has the whole board to count.
func cellar() engine.Map {
	m := engine.Map{Size: engine.Size{Width: engine.MaxSide, Height: engine.MaxSide}}
	for i := range m.Size.Area() {
		if c := m.Size.Cell(i); min(c.X, c.Y) < engine.MaxSide-12 {
			m.Walls = append(m.Walls, c)
		}
	}
	m.Starts = []engine.Start{{Head: cell(94, 94), Heading: engine.Up}}
	return m
}

// craftedSetups are those found to ask the most of a verifier. In zen the
// snake never dies, and scissors let it eat for ever.
func craftedSetups(tb testing.TB) map[string]engine.Setup {
	tb.Helper()
	plain := engine.Rules{Mode: engine.Arcade, Apples: 5, Snakes: 1}
	twisted := engine.Rules{Mode: engine.Arcade, Apples: 10, Snakes: 1, Twists: twists(tb, "bricks,warp,flip,drift,magnet,poison,statues,arrows,pickups,zen")}
	blocking := engine.Rules{Mode: engine.Arcade, Apples: 10, Snakes: 1, Twists: twists(tb, "bricks,warp,keys,poison,shields,order,pickups,zen")}
	open := engine.OpenMap(cellar().Size)
	return map[string]engine.Setup{
		"plain/open": {Rules: plain, Map: open}, "plain/cellar": {Rules: plain, Map: cellar()},
		"moving/open": {Rules: twisted, Map: open}, "moving/cellar": {Rules: twisted, Map: cellar()},
		"blocking/open": {Rules: blocking, Map: open}, "blocking/cellar": {Rules: blocking, Map: cellar()},
	}
}

// BenchmarkCraftedStep starts each game with no effort to spare, as it would
// be for most of a long replay.
func BenchmarkCraftedStep(b *testing.B) {
	setups := craftedSetups(b)
	for _, name := range slices.Sorted(stdmaps.Keys(setups)) {
		b.Run(name, func(b *testing.B) {
			start := enginetest.New(b, setups[name])
			start.SetEffort(engine.KeptEffort)
			turns := enginetest.Play(start.Clone(), enginetest.Wander(1), 3000)
			recording{[]*engine.Game{start}, [][]engine.Turns{turns}}.measure(b)
		})
	}
}

func TestSearchingStaysWithinItsAllowance(t *testing.T) {
	for name, setup := range craftedSetups(t) {
		if setup.Rules.Twists == 0 {
			continue
		}
		game, drive := enginetest.New(t, setup), enginetest.Wander(1)
		game.SetEffort(0)
		for game.Tick() < 1000 && !game.Over() {
			game.Step(drive(game))
			// A search that has begun is finished, and then the debt stops the next.
			if debt := -game.Effort(); debt > 2*setup.Map.Size.Area() {
				t.Fatalf("%s is %d cells in debt at step %d", name, debt, game.Tick())
			}
		}
		if game.Snake(0).Apples == 0 {
			t.Errorf("%s: nothing was eaten", name)
		}
	}
}

func TestOrdinaryPlayNeverRunsOutOfEffort(t *testing.T) {
	for _, mix := range eightTwists {
		setup := openWith(t, mix)
		setup.Rules.Mode, setup.Rules.Apples = engine.Arcade, 10
		game := enginetest.New(t, setup)
		full := game.Effort()
		if enginetest.Play(game, enginetest.Wander(1), 1000); game.Effort() < full*3/4 {
			t.Errorf("%s has %d of %d left after %d steps", mix, game.Effort(), full, game.Tick())
		}
	}
}
