package challenge

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
)

func builtIn(tb testing.TB, name maps.Name, width, height int) engine.Setup {
	tb.Helper()
	m, err := maps.Generate(name, engine.Size{Width: width, Height: height}, 1)
	if err != nil {
		tb.Fatal(err)
	}
	// The longest seed that there is.
	return engine.Setup{Rules: engine.DefaultRules(), Map: m, Seed: 1<<64 - 1}
}

// play records a rival that strays: at so many steps in a hundred it takes any
// safe way, which no model can foresee, and must then find its way back.
func play(tb testing.TB, setup engine.Setup, apples, strays int) (game *replay.Replay, turns int) {
	tb.Helper()
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		tb.Fatal(err)
	}
	g, rival, random := recorder.Game(), bot.NewRival(bot.Sharp, 1), rand.New(rand.NewPCG(setup.Seed, 1))
	for !g.Over() && g.Snake(0).Apples < apples && g.Tick() < 20_000 {
		turn := rival.Turn(g, 0)
		if stray := engine.Directions()[random.IntN(4)]; random.IntN(100) < strays && !g.WouldCrash(0, engine.Turns{stray}) {
			turn = stray
		}
		if g.HeadingAfter(0, turn) != g.HeadingAfter(0, engine.Straight) {
			turns++
		}
		recorder.Step(engine.Turns{turn})
	}
	recorder.Quit()
	return recorder.Replay(), turns
}

func codeOf(tb testing.TB, c Challenge) string {
	tb.Helper()
	code, err := c.Code()
	if err != nil {
		tb.Fatal(err)
	}
	return code
}

// wantSameGame compares all but the description, which a code leaves out.
func wantSameGame(tb testing.TB, got, want *replay.Replay) {
	tb.Helper()
	a, errA := replay.NewPlayer(got)
	b, errB := replay.NewPlayer(want)
	if errA != nil || errB != nil || got.Steps() != want.Steps() || got.Setup().Map.Name != want.Setup().Map.Name || got.Setup().Rules != want.Setup().Rules {
		tb.Fatalf("got %d steps of %+v (%v), want %d of %+v (%v)", got.Steps(), got.Setup().Rules, errA, want.Steps(), want.Setup().Rules, errB)
	}
	for !b.Done() {
		a.Step()
		b.Step()
		if a.Game().Hash() != b.Game().Hash() {
			tb.Fatalf("the games part at step %d", b.Game().Tick())
		}
	}
}
