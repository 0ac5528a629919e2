package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/snake/snake/internal/journey"
	"github.com/snake/snake/internal/journey/autoplay"
)

// writeCurve prints how often the simulated player finishes each level, and each world.
func writeCurve(w io.Writer, levels []journey.Level, tries int) error {
	var text strings.Builder
	fmt.Fprintf(&text, "The journey's difficulty, from a simulated player: %d tries a level\n\n", tries)
	text.WriteString("Level\t\tFinished\tMean time\tFailures\n")
	byWorld := map[journey.WorldName]autoplay.Outcome{}
	for _, level := range levels {
		outcome, err := autoplay.Simulate(level.Setup(), tries)
		if err != nil {
			return fmt.Errorf("%s: %w", level.MapPath(), err)
		}
		fmt.Fprintf(&text, "%d\t%s\t%.1f%%\t%d s\t%s\n", level.Number, level.ID,
			outcome.Percent(), outcome.Millis/int64(max(outcome.Finished, 1))/1000, failuresOf(outcome))
		sum := byWorld[level.World.Name]
		byWorld[level.World.Name] = autoplay.Outcome{Tries: sum.Tries + tries, Finished: sum.Finished + outcome.Finished}
	}
	text.WriteString("\nWorld\t\tFinished\n")
	for _, world := range journey.Worlds() {
		if sum, played := byWorld[world.Name]; played {
			fmt.Fprintf(&text, "%d\t%s\t%.1f%%\n", world.Number, world.Name, sum.Percent())
		}
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, text.String()); err != nil {
		return err
	}
	return table.Flush()
}

func failuresOf(outcome autoplay.Outcome) string {
	var counts []string
	for _, cause := range slices.Sorted(maps.Keys(outcome.Failures)) {
		counts = append(counts, fmt.Sprint(cause, " ", outcome.Failures[cause]))
	}
	return strings.Join(counts, ", ")
}
