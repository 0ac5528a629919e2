package storage

import (
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
)

// Category is a set of games whose scores compete: those with the same Mode,
// Map, Size, Edges, Speed, Apples and Date. It can be compared with ==.
type Category = category.Category

// CategoryOf returns the category in which a solo game competes, or would if
// it were ranked.
func CategoryOf(setup engine.Setup, meta replay.Meta) Category { return category.Of(setup, meta) }

// storedCategory is written as its [category.Parts] with slashes between them,
// then /date for a daily challenge.
type storedCategory Category

func (c storedCategory) MarshalText() ([]byte, error) {
	parts := category.Parts(Category(c))
	if !c.Date.IsZero() {
		parts = append(parts, c.Date.String())
	}
	return []byte(strings.Join(parts, "/")), nil
}

func (c *storedCategory) UnmarshalText(text []byte) error {
	if len(text) > maxTextBytes {
		return category.ErrParts
	}
	parts := strings.Split(string(text), "/")
	date, err := daily.ParseDate(parts[len(parts)-1])
	if err == nil {
		parts = parts[:len(parts)-1]
	}
	parsed, err := category.Parse(parts)
	parsed.Date = date
	*c = storedCategory(parsed)
	return err
}
