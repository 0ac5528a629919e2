package storage

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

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

// CategoryOf returns the category in which a solo game competes, or would if
// it were ranked.
func CategoryOf(setup engine.Setup, meta replay.Meta) Category {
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

// storedCategory is written as mode/map/size/edges/speed/apples, then /date for a daily challenge.
type storedCategory Category

func (c storedCategory) MarshalText() ([]byte, error) {
	text := fmt.Appendf(nil, "%v/%s/%v/%v/%d/%d", c.Mode, c.Map, c.Size, c.Edges, c.Speed, c.Apples)
	if !c.Date.IsZero() {
		text = fmt.Appendf(text, "/%v", c.Date)
	}
	return text, nil
}

func (c *storedCategory) UnmarshalText(text []byte) error {
	parts := strings.SplitN(string(text), "/", 7)
	if len(parts) < 6 || len(text) > maxTextBytes {
		return errors.New("a category is not mode/map/size/edges/speed/apples")
	}
	mode, modeErr := engine.ParseMode(parts[0])
	size, sizeErr := engine.ParseSize(parts[2])
	edges, edgesErr := engine.ParseEdges(parts[3])
	speed, speedErr := strconv.Atoi(parts[4])
	apples, applesErr := strconv.Atoi(parts[5])
	*c = storedCategory{Mode: mode, Map: maps.ID(parts[1]), Size: size, Edges: edges, Speed: engine.Speed(speed), Apples: apples}
	var dateErr error
	if len(parts) == 7 {
		c.Date, dateErr = daily.ParseDate(parts[6])
	}
	return cmp.Or(modeErr, sizeErr, edgesErr, speedErr, applesErr, dateErr)
}

func (c storedCategory) validate() error {
	rules := engine.Rules{Mode: c.Mode, Edges: c.Edges, Speed: c.Speed, Apples: c.Apples, Snakes: 1}
	return cmp.Or(rules.Validate(), c.Size.Validate())
}
