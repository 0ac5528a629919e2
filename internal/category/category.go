// Package category says which games compete with each other, for the high
// scores on a device and for a leaderboard alike.
package category

import (
	"cmp"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
)

// Category is a set of games whose scores compete. It can be compared with ==.
type Category struct {
	Mode  engine.Mode
	Map   maps.ID
	Size  engine.Size
	Edges engine.Edges
	// Speed is the starting speed, and 0 in [engine.Rush].
	Speed engine.Speed
	// Apples is 1 with [engine.Order], which lays five whatever was chosen.
	Apples int
	// Date is the day of a daily challenge, and otherwise zero.
	Date daily.Date

	// otherRules holds every rule that has no field above.
	otherRules engine.Rules
}

// Of returns the category in which a solo game competes, or would if it were ranked.
func Of(setup engine.Setup, meta replay.Meta) Category {
	c := newCategory(setup.Rules, maps.Identify(setup.Map), setup.Map.Size)
	if meta.Kind == replay.Daily {
		c.Date = meta.Date
	}
	return c
}

func newCategory(r engine.Rules, id maps.ID, size engine.Size) Category {
	if r.Mode == engine.Rush {
		r.Speed = 0
	}
	if r.Twists.Has(engine.Order) {
		r.Apples = 1
	}
	c := Category{Mode: r.Mode, Map: id, Size: size, Edges: r.Edges, Speed: r.Speed, Apples: r.Apples}
	r.Mode, r.Edges, r.Speed, r.Apples, r.Snakes = 0, 0, 0, 0, 0
	c.otherRules = r
	return c
}

// Rules returns the rules of the category's games.
func (c Category) Rules() engine.Rules {
	r := c.otherRules
	r.Mode, r.Edges, r.Speed, r.Apples, r.Snakes = c.Mode, c.Edges, c.Speed, c.Apples, 1
	return r
}

// Challenge returns the daily challenge that the category ranks. Its Date is zero if there is none.
func (c Category) Challenge() daily.Challenge { return daily.ChallengeOf(c.Date, c.otherRules) }

// Validate reports a size or rules that the engine would refuse.
func (c Category) Validate() error { return cmp.Or(c.Size.Validate(), c.Rules().Validate()) }
