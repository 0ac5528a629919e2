package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
)

// fuzzNames demands that parse takes the names, in either case, and lists
// them when it refuses anything else.
func fuzzNames[T fmt.Stringer](f *testing.F, parse func(string) (T, error), names ...string) {
	f.Helper()
	for _, name := range names {
		f.Add(name)
		f.Add(strings.ToUpper(name))
		f.Add(name + " ")
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := parse(text)
		if name := strings.ToLower(text); slices.Contains(names, name) {
			if err != nil || got.String() != name {
				t.Errorf("%q gives %v, %v", text, got, err)
			}
		} else if err == nil || !strings.HasSuffix(err.Error(), strings.Join(names, ", ")) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	})
}

func FuzzParseMode(f *testing.F) { fuzzNames(f, engine.ParseMode, "classic", "arcade", "rush") }

func FuzzParseEdges(f *testing.F) { fuzzNames(f, engine.ParseEdges, "solid", "wrap") }

func FuzzParseDifficulty(f *testing.F) {
	fuzzNames(f, engine.ParseDifficulty, "easy", "normal", "hard", "custom")
}

func FuzzParseCause(f *testing.F) {
	fuzzNames(f, engine.ParseCause, "playing", "wall", "self", "snake", "won", "quit", "limit",
		"brick", "twin", "lock", "mine", "stone", "bar", "arrow", "order", "hunger", "time", "goal")
}

func FuzzParseSize(f *testing.F) {
	for _, text := range []string{"20x20", "5X100", "4x5", "20", "x", "9x9x9", "99999999999999999999x5"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := engine.ParseSize(text)
		if err != nil {
			if !strings.Contains(err.Error(), "from 5 to 100") {
				t.Errorf("%q: the error does not give the limits: %v", text, err)
			}
			return
		}
		if again, err := engine.ParseSize(size.String()); err != nil || again != size || size.Validate() != nil {
			t.Errorf("%q gives %v, and that gives %v, %v", text, size, again, err)
		}
	})
}

func TestParseSizeReadsWidthFirst(t *testing.T) {
	if got, err := engine.ParseSize("15x25"); err != nil || got != (engine.Size{Width: 15, Height: 25}) {
		t.Errorf("got %v, %v", got, err)
	}
}
