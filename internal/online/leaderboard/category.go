package leaderboard

import (
	"errors"
	"strings"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
)

const (
	dailyPrefix = "daily."
	twistPrefix = "twist."
	mapDigits   = 16
)

// Category is a set of games whose scores compete. It can be compared with ==.
type Category category.Category

// CategoryOf returns the category in which a solo game competes.
func CategoryOf(setup engine.Setup, meta replay.Meta) Category {
	return Category(category.Of(setup, meta))
}

// Daily returns the category of a date's challenge.
func Daily(date daily.Date) Category { return ChallengeCategory(daily.Challenge{Date: date}) }

// ChallengeCategory is [Daily] for either of a date's challenges.
func ChallengeCategory(challenge daily.Challenge) Category {
	return CategoryOf(challenge.Setup(), replay.Meta{Kind: replay.Daily, Date: challenge.Date})
}

// IsDailyTwist reports whether the category is a twist of the day's, which a server of the first release lacks.
func (c Category) IsDailyTwist() bool {
	return !c.Date.IsZero() && category.Category(c).Challenge().Twisted
}

// Rules returns the rules of the category's games.
func (c Category) Rules() engine.Rules { return category.Category(c).Rules() }

// Title names the category in short: "Arcade · Cage" or "Daily · 25 Dec 2026".
func (c Category) Title() msg.Text {
	title, _ := describe.CategoryHeading(category.Category(c))
	return title
}

// Details gives the rules that the title leaves out: "20×20 · Normal · 3 apples".
func (c Category) Details() msg.Text {
	_, details := describe.CategoryHeading(category.Category(c))
	return details
}

// String returns a key such as "classic.open.20x20.solid.2.1", "daily.2026-12-25"
// or "twist.2026-12-25".
func (c Category) String() string {
	if c.IsDailyTwist() {
		return twistPrefix + c.Date.String()
	}
	if !c.Date.IsZero() {
		return dailyPrefix + c.Date.String()
	}
	return strings.Join(category.Parts(category.Category(c)), ".")
}

// ParseCategory is the inverse of [Category.String].
func ParseCategory(key string) (Category, error) {
	if twisted := strings.HasPrefix(key, twistPrefix); twisted || strings.HasPrefix(key, dailyPrefix) {
		_, text, _ := strings.Cut(key, ".")
		date, err := daily.ParseDate(text)
		if err != nil {
			return Category{}, err
		}
		return ChallengeCategory(daily.Challenge{Date: date, Twisted: twisted}), nil
	}
	c, err := category.Parse(strings.Split(key, "."))
	if errors.Is(err, category.ErrParts) {
		return Category{}, errors.New("a category is MODE.MAP.WxH.EDGES.SPEED.APPLES or daily.YYYY-MM-DD")
	}
	if err == nil {
		c.Map, err = parseMap(string(c.Map))
	}
	if err != nil {
		return Category{}, err
	}
	return Category(c), nil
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
