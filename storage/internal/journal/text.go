package journal

import (
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/scoring"
	"github.com/snake/snake/storage/internal/document"
)

// Category is written as its [category.Parts] with slashes between them, then
// /date for a daily challenge.
type Category category.Category

// MarshalText implements [encoding.TextMarshaler].
func (c Category) MarshalText() ([]byte, error) {
	parts := category.Parts(category.Category(c))
	if !c.Date.IsZero() {
		parts = append(parts, c.Date.String())
	}
	return []byte(strings.Join(parts, "/")), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Category) UnmarshalText(text []byte) error {
	if len(text) > document.MaxTextBytes {
		return category.ErrParts
	}
	parts := strings.Split(string(text), "/")
	date, err := daily.ParseDate(parts[len(parts)-1])
	if err == nil {
		parts = parts[:len(parts)-1]
	}
	parsed, err := category.Parse(parts)
	parsed.Date = date
	*c = Category(parsed)
	return err
}

func (c Category) validate() error { return category.Category(c).Validate() }

func (c Category) version() int { return category.Category(c).Rules().Version() }

// ranked reports whether the category has a top ten.
func (c Category) ranked() bool { return scoring.Ranked(replay.Ranked, category.Category(c).Rules()) }

// Cause is written by its name.
type Cause engine.Cause

// MarshalText implements [encoding.TextMarshaler].
func (c Cause) MarshalText() ([]byte, error) { return []byte(engine.Cause(c).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Cause) UnmarshalText(text []byte) error {
	cause, err := engine.ParseCause(string(text))
	*c = Cause(cause)
	return err
}

// Date is written as 2026-12-25.
type Date daily.Date

// MarshalText implements [encoding.TextMarshaler].
func (d Date) MarshalText() ([]byte, error) { return []byte(daily.Date(d).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Date) UnmarshalText(text []byte) error {
	date, err := daily.ParseDate(string(text))
	*d = Date(date)
	return err
}
