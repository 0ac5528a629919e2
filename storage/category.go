package storage

import (
	"errors"
	"fmt"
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
	parts := strings.SplitN(string(text), "/", category.Fields+1)
	if len(parts) < category.Fields || len(text) > maxTextBytes {
		return errors.New("a category is not mode/map/size/edges/speed/apples")
	}
	parsed, err := category.Parse([category.Fields]string(parts))
	if err == nil && len(parts) > category.Fields {
		parsed.Date, err = daily.ParseDate(parts[category.Fields])
	}
	*c = storedCategory(parsed)
	return err
}
