package mapcheck_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/mapfile/mapcheck"
)

func TestALoneStartIsSafeExactlyIfTheEngineTakesIt(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		m := enginetest.RoughMap().Draw(t, "map")
		s, err := mapcheck.New(m)
		if err != nil {
			t.Fatal(err)
		}
		for _, heading := range engine.Directions() {
			start := engine.Start{Head: m.Size.Cell(rapid.IntRange(0, m.Size.Area()-1).Draw(t, "head")), Heading: heading}
			m.Starts = []engine.Start{start}
			_, err := engine.New(engine.Setup{Rules: engine.DefaultRules(), Map: m})
			if fault := s.Seating().Add(start); (fault == mapcheck.Safe) != (err == nil) {
				t.Fatalf("%v %s, but the engine says: %v", start, fault.Explain(1, m.Size), err)
			}
		}
	})
}
