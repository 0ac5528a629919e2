package leaderboard

import (
	"fmt"
	"strings"

	"github.com/snake/snake/engine"
)

const separator = " · "

// Title names the category in short: "Classic · Open" or "Daily 2026-12-25".
func (c Category) Title() string {
	if !c.Date.IsZero() {
		return "Daily " + c.Date.String()
	}
	return c.game()
}

// Details gives the rules that the title leaves out: "20x20 · Normal · 3 apples".
func (c Category) Details() string {
	var parts []string
	if !c.Date.IsZero() {
		parts = append(parts, c.game())
	}
	parts = append(parts, c.Size.String())
	edges := capitalized(c.Edges.String()) + " edges"
	switch difficulty := (engine.Rules{Edges: c.Edges, Speed: c.Speed}).Difficulty(); {
	case c.Mode == engine.Rush:
		parts = append(parts, edges)
	case difficulty == engine.Custom:
		parts = append(parts, edges, fmt.Sprintf("Speed %d", c.Speed))
	default:
		parts = append(parts, capitalized(difficulty.String()))
	}
	if c.Apples > 1 {
		parts = append(parts, fmt.Sprintf("%d apples", c.Apples))
	}
	return strings.Join(parts, separator)
}

// MapName names the map for people. A player's own map goes by the start of
// its ID, since whatever they called it is not part of the category.
func (c Category) MapName() string {
	if name, builtIn := c.Map.BuiltIn(); builtIn {
		return capitalized(string(name))
	}
	return fmt.Sprintf("Map %.6s", c.Map)
}

func (c Category) game() string { return capitalized(c.Mode.String()) + separator + c.MapName() }

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
