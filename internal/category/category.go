// Package category says which games compete with each other, for the high
// scores on a device and for a leaderboard alike.
package category

import (
	"cmp"
	"errors"
	"strconv"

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
	Speed  engine.Speed
	Apples int
	// Date is the day of a daily challenge, and otherwise zero.
	Date daily.Date
}

// Of returns the category in which a solo game competes, or would if it were ranked.
func Of(setup engine.Setup, meta replay.Meta) Category {
	r := setup.Rules
	c := Category{Mode: r.Mode, Map: maps.Identify(setup.Map), Size: setup.Map.Size, Edges: r.Edges, Speed: r.Speed, Apples: r.Apples}
	if r.Mode == engine.Rush {
		c.Speed = 0
	}
	if meta.Kind == replay.Daily {
		c.Date = meta.Date
	}
	return c
}

// Fields is how many parts [Parse] takes.
const Fields = 6

// Parse reads a mode, map, size, edges, speed and apples. It checks all but the map.
func Parse(fields [Fields]string) (Category, error) {
	mode, modeErr := engine.ParseMode(fields[0])
	size, sizeErr := engine.ParseSize(fields[2])
	edges, edgesErr := engine.ParseEdges(fields[3])
	speed, speedErr := strconv.Atoi(fields[4])
	apples, applesErr := strconv.Atoi(fields[5])
	if speedErr != nil || applesErr != nil {
		return Category{}, errors.New("a category's speed and apples are numbers")
	}
	c := Category{Mode: mode, Map: maps.ID(fields[1]), Size: size, Edges: edges, Speed: engine.Speed(speed), Apples: apples}
	if err := cmp.Or(modeErr, sizeErr, edgesErr, c.Validate()); err != nil {
		return Category{}, err
	}
	if mode == engine.Rush {
		c.Speed = 0
	}
	return c, nil
}

// Validate reports a size or rules that the engine would refuse.
func (c Category) Validate() error {
	rules := engine.Rules{Mode: c.Mode, Edges: c.Edges, Speed: c.Speed, Apples: c.Apples, Snakes: 1}
	return cmp.Or(c.Size.Validate(), rules.Validate())
}
