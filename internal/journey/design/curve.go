package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/journey/autoplay"
)

// curve holds how the simulated player fared in some levels.
type curve struct {
	levels   []journey.Level
	outcomes []autoplay.Outcome
}

func simulate(levels []journey.Level, tries int) (curve, error) {
	c := curve{levels: levels}
	for _, level := range levels {
		outcome, err := autoplay.Simulate(level.Setup(), tries)
		if err != nil {
			return curve{}, fmt.Errorf("%s: %w", level.MapPath(), err)
		}
		c.outcomes = append(c.outcomes, outcome)
	}
	return c, nil
}

// inWorld sums up the tries at a world's levels.
func (c curve) inWorld(world journey.World) (sum autoplay.Outcome) {
	for i, level := range c.levels {
		if level.World == world {
			sum.Tries += c.outcomes[i].Tries
			sum.Finished += c.outcomes[i].Finished
		}
	}
	return sum
}

// String returns a table of the levels, and one of the worlds.
func (c curve) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "The journey's difficulty, from a simulated player: %d tries a level\n\n", c.outcomes[0].Tries)
	fmt.Fprintf(&text, "%-19s %8s %9s  %s\n", "Level", "Finished", "Mean time", "Failures")
	for i, level := range c.levels {
		o := c.outcomes[i]
		fmt.Fprintf(&text, "%2d %-16s %7.1f%% %7d s  %s\n", level.Number, level.ID, o.Percent(), o.Millis/int64(max(o.Finished, 1))/1000, failuresOf(o))
	}
	fmt.Fprintf(&text, "\n%-19s %8s\n", "World", "Finished")
	for _, world := range journey.Worlds() {
		if sum := c.inWorld(world); sum.Tries > 0 {
			fmt.Fprintf(&text, "%2d %-16s %7.1f%%\n", world.Number, world.Title(), sum.Percent())
		}
	}
	return text.String()
}

func writeCurve(w io.Writer, levels []journey.Level, tries int) error {
	c, err := simulate(levels, tries)
	if err != nil {
		return err
	}
	_, err = fmt.Fprint(w, c)
	return err
}

func failuresOf(outcome autoplay.Outcome) string {
	var counts []string
	for _, cause := range slices.Sorted(maps.Keys(outcome.Failures)) {
		name := cause.String()
		switch cause {
		case engine.Playing:
			name = "gave up"
		case engine.Limit:
			name = "outscored"
		}
		counts = append(counts, fmt.Sprint(name, " ", outcome.Failures[cause]))
	}
	return strings.Join(counts, ", ")
}
