package mapcatalog

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile/mapcheck"
)

// KeepChosenEdges lets the player's choice of edges hold on every map, for this run.
func (c *Catalog) KeepChosenEdges() { c.keepChosenEdges = true }

// AlwaysWraps reports whether a map is played with wrapping edges, whatever the rules say.
func (c *Catalog) AlwaysWraps(entry Entry) bool {
	if c.keepChosenEdges || entry.BuiltIn() {
		return false
	}
	wraps, known := c.wraps[entry.Content]
	if !known {
		wraps = needsWrapping(entry.Map)
	}
	if entry.Content != "" {
		c.wraps[entry.Content] = wraps
	}
	return wraps
}

// RulesOn returns rules as they hold on a map. Order takes no notice of the
// number of apples, so its games all get the same, and share a table of scores.
func (c *Catalog) RulesOn(entry Entry, rules engine.Rules) engine.Rules {
	if c.AlwaysWraps(entry) {
		rules.Edges = engine.Wrap
	}
	if rules.Twists.Has(engine.Order) {
		rules.Apples = 1
	}
	return rules
}

func needsWrapping(m engine.Map) bool {
	checker, err := mapcheck.New(m)
	if err != nil || len(m.Starts) == 0 {
		return false
	}
	_, wrapOnly := checker.Unreached(m.Starts[0].Head)
	return len(wrapOnly) > 0 || hasDoorway(m)
}

// hasDoorway reports whether a map is mostly walled round, but has gaps that
// face each other across the edge. With solid edges they would be traps.
func hasDoorway(m engine.Map) bool {
	wall := make([]bool, m.Size.Area())
	for _, cell := range m.Walls {
		wall[m.Size.Index(cell)] = true
	}
	var open, closed int
	count := func(a, b engine.Cell) {
		switch wallA, wallB := wall[m.Size.Index(a)], wall[m.Size.Index(b)]; {
		case wallA && wallB:
			closed++
		case !wallA && !wallB:
			open++
		}
	}
	for x := range m.Size.Width {
		count(engine.Cell{X: x}, engine.Cell{X: x, Y: m.Size.Height - 1})
	}
	for y := range m.Size.Height {
		count(engine.Cell{Y: y}, engine.Cell{X: m.Size.Width - 1, Y: y})
	}
	return open > 0 && 3*closed > 2*(m.Size.Width+m.Size.Height)
}
