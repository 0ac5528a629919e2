package leaderboard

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

const (
	dailyPrefix = "daily."
	mapDigits   = 16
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

// CategoryOf returns the category in which a solo game competes.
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

// Daily returns the category of a date's challenge.
func Daily(date daily.Date) Category {
	return CategoryOf(daily.Setup(date), replay.Meta{Kind: replay.Daily, Date: date})
}

// String returns a key such as "classic.open.20x20.solid.2.1" or "daily.2026-12-25".
func (c Category) String() string {
	if !c.Date.IsZero() {
		return dailyPrefix + c.Date.String()
	}
	return fmt.Sprintf("%v.%s.%v.%v.%d.%d", c.Mode, c.Map, c.Size, c.Edges, c.Speed, c.Apples)
}

// ParseCategory is the inverse of [Category.String].
func ParseCategory(key string) (Category, error) {
	if text, ok := strings.CutPrefix(key, dailyPrefix); ok {
		date, err := daily.ParseDate(text)
		if err != nil {
			return Category{}, err
		}
		return Daily(date), nil
	}
	parts := strings.SplitN(key, ".", 7)
	if len(parts) != 6 {
		return Category{}, errors.New("a category is MODE.MAP.WxH.EDGES.SPEED.APPLES or daily.YYYY-MM-DD")
	}
	mode, modeErr := engine.ParseMode(parts[0])
	size, sizeErr := engine.ParseSize(parts[2])
	edges, edgesErr := engine.ParseEdges(parts[3])
	speed, speedErr := strconv.Atoi(parts[4])
	apples, applesErr := strconv.Atoi(parts[5])
	if speedErr != nil || applesErr != nil {
		return Category{}, errors.New("a category's speed and apples are numbers")
	}
	rules := engine.Rules{Mode: mode, Edges: edges, Speed: engine.Speed(speed), Apples: apples, Snakes: 1}
	id, mapErr := parseMap(parts[1])
	if err := cmp.Or(modeErr, mapErr, sizeErr, edgesErr, size.Validate(), rules.Validate()); err != nil {
		return Category{}, err
	}
	if mode == engine.Rush {
		rules.Speed = 0
	}
	return Category{Mode: mode, Map: id, Size: size, Edges: edges, Speed: rules.Speed, Apples: apples}, nil
}

func parseMap(text string) (maps.ID, error) {
	if len(text) == mapDigits && strings.Trim(text, "0123456789abcdef") == "" {
		return maps.ID(text), nil
	}
	name, err := maps.ParseName(text)
	return maps.ID(name), err
}

// MarshalText returns the category's key.
func (c Category) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a category's key.
func (c *Category) UnmarshalText(key []byte) (err error) {
	*c, err = ParseCategory(string(key))
	return err
}
