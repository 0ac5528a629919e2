package challenge

import (
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

func TestEveryGameComesBack(t *testing.T) {
	enginetest.Check(t, func(rt *rapid.T) {
		setup := builtIn(t, rapid.SampledFrom(maps.Names()).Draw(rt, "map"), 14, 12)
		if rapid.Bool().Draw(rt, "own map") {
			setup.Map = enginetest.RoughMap().Draw(rt, "rough")
		}
		setup.Rules, setup.Seed = enginetest.Rules(1).Draw(rt, "rules"), rapid.Uint64().Draw(rt, "seed")
		recorder, err := replay.Record(setup, replay.Meta{})
		if err != nil {
			return // the twists do not suit the map
		}
		for drive := enginetest.Wander(setup.Seed); !recorder.Game().Over() && recorder.Game().Tick() < 150; {
			recorder.Step(drive(recorder.Game()))
		}
		recorder.Quit()
		got, err := Find(codeOf(t, Challenge{Game: recorder.Replay(), Name: "Zoë 蛇"}))
		if err != nil || got.Name != "Zoë 蛇" {
			rt.Fatalf("got %q, %v", got.Name, err)
		}
		wantSameGame(t, got.Game, recorder.Replay())
	})
}

// Each line of the fixture is a code, and what it has always opened as.
func TestVersion1StillOpens(t *testing.T) {
	for _, line := range fixture(t) {
		code, want, _ := strings.Cut(line, " ")
		c, err := Find(code)
		if err != nil {
			t.Errorf("%s: %v", want, err)
		} else if got := summary(t, c); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func fixture(tb testing.TB) []string {
	tb.Helper()
	text, err := os.ReadFile("testdata/v1.txt")
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func summary(t *testing.T, c Challenge) string {
	t.Helper()
	final, err := c.Game.Verify()
	if err != nil {
		t.Fatal(err)
	}
	snake := final.Snake(0)
	return fmt.Sprintf("%q on %s with %v: %d points in %d steps, ending at %v", c.Name, final.Setup().Map.Name, final.Rules().Twists, snake.Score, final.Tick(), snake.Head)
}

// forged returns the data of a code for a wrapping board, on which a snake can go on for ever.
func forged(t *testing.T, steps, score int) []byte {
	t.Helper()
	setup := builtIn(t, maps.Open, 20, 20)
	setup.Rules.Edges = engine.Wrap
	data, err := appendSetup(nil, setup)
	if err != nil {
		t.Fatal(err)
	}
	return appendNumbers(appendBlock(data, nil), steps, score)
}

func deflated(data []byte) []byte {
	var out bytes.Buffer
	writer, _ := flate.NewWriter(&out, flate.BestCompression)
	_, _ = writer.Write(data)
	_ = writer.Close()
	return appendBlock(appendNumbers(nil, wholeForm), out.Bytes())
}

func TestASoundCodeWithBadContentIsRefused(t *testing.T) {
	withMap := func(name string, width int) []byte {
		setup := builtIn(t, maps.Open, 20, 20)
		setup.Map.Name, setup.Map.Size.Width = name, width
		return appendBuiltIn(appendNumbers(nil, builtInForm), setup)
	}
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"a megabyte of zeros":   {deflated(make([]byte, 1<<20)), ErrTooLarge},
		"days of steps":         {forged(t, engine.MaxSteps, 0), ErrTooLarge},
		"a score never earned":  {forged(t, 10, 99), ErrDamaged},
		"a huge board":          {withMap("labyrinth", 1<<30), ErrDamaged},
		"no replay":             {deflated([]byte("hello")), ErrDamaged},
		"nothing":               {nil, ErrDamaged},
		"a newer replay":        {deflated([]byte("SNAKERPL\x09")), ErrNewer},
		"newer rules":           {appendBlock(appendNumbers(nil, builtInForm), []byte{0, 0, 2, 100}), ErrNewer},
		"a newer map":           {withMap("volcano", 20), ErrNewer},
		"a newer form of setup": {appendNumbers(nil, builtInForm+1), ErrNewer},
	} {
		code, err := spell(c.data)
		if err == nil {
			_, err = Find(code)
		}
		if len(code) > 2000 || !errors.Is(err, c.want) {
			t.Errorf("%s, in %d characters: got %v, want %v", name, len(code), err, c.want)
		}
	}
}

func TestTheLongestGameHasACodeAndALongerOneIsRefused(t *testing.T) {
	setup := builtIn(t, maps.Open, 20, 20)
	setup.Rules.Edges = engine.Wrap
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	for range MaxSteps {
		recorder.Step(engine.Turns{})
	}
	if got, err := Find(codeOf(t, Challenge{Game: recorder.Replay()})); err != nil || got.Game.Steps() != MaxSteps || !got.Game.Ended() {
		t.Errorf("got %v", err)
	}
	recorder.Step(engine.Turns{})
	if _, err := (Challenge{Game: recorder.Replay()}).Code(); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}

func TestTheLargestRandomMapHasACode(t *testing.T) {
	setup, random := enginetest.Open(engine.MaxSide, engine.MaxSide, 1), rand.New(rand.NewPCG(1, 1))
	for n := range setup.Map.Size.Area() {
		if c := setup.Map.Size.Cell(n); c.X != engine.MaxSide/2 && random.IntN(2) == 0 {
			setup.Map.Walls = append(setup.Map.Walls, c)
		}
	}
	game, _ := play(t, setup, 0, 0)
	got, err := Find(codeOf(t, Challenge{Game: game}))
	if err != nil {
		t.Fatal(err)
	}
	wantSameGame(t, got.Game, game)
}

// FuzzFind also unpacks its input, since hardly any text passes the checksum.
func FuzzFind(f *testing.F) {
	for _, line := range fixture(f) {
		data, err := read(line)
		if err != nil {
			f.Fatal(err)
		}
		f.Add([]byte(line))
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		c, err := Find(string(input))
		if err != nil {
			c, err = unpack(input)
		}
		if _, known := errors.AsType[*refusal](err); err != nil {
			if !known {
				t.Fatalf("%v is not a refusal", err)
			}
			return
		}
		code, err := c.Code()
		if errors.Is(err, ErrTooLarge) {
			return // unpack takes more than a code can hold
		}
		again, err := Find(code)
		if err != nil || again.Name != c.Name {
			t.Fatalf("got %q, %v", again.Name, err)
		}
		wantSameGame(t, again.Game, c.Game)
	})
}

// BenchmarkLongestCode opens the most work that a code can ask for.
func BenchmarkLongestCode(b *testing.B) {
	setup := builtIn(b, maps.Open, engine.MaxSide, engine.MaxSide)
	setup.Rules.Apples = 10
	recorder, err := replay.Record(setup, replay.Meta{})
	if err != nil {
		b.Fatal(err)
	}
	for range MaxSteps {
		recorder.Step(enginetest.Cycle(recorder.Game()))
	}
	code := codeOf(b, Challenge{Game: recorder.Replay()})
	for b.Loop() {
		if c, err := Find(code); err != nil || c.Game.Steps() != MaxSteps {
			b.Fatal(err)
		}
	}
}
