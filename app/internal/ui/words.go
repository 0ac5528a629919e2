package ui

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/storage"
)

// Capital returns text with its first letter in upper case.
func Capital[T ~string](text T) string {
	first, size := utf8.DecodeRuneInString(string(text))
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + string(text[size:])
}

// Named returns a value's name, capitalised.
func Named[T fmt.Stringer](value T) string { return Capital(value.String()) }

// Sentence turns an error into something to show a player.
func Sentence(err error) string { return strings.TrimSuffix(Capital(err.Error()), ".") + "." }

// Join sets short phrases in a row, leaving out empty ones.
func Join(phrases ...string) string {
	var kept []string
	for _, phrase := range phrases {
		if phrase != "" {
			kept = append(kept, phrase)
		}
	}
	return strings.Join(kept, kit.Separator)
}

// Count returns a number of things, as "1 day" or "3 days".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// SizeName returns a size as "20×20".
func SizeName(size engine.Size) string { return fmt.Sprintf("%d×%d", size.Width, size.Height) }

// DayLayout is how dates are shown.
const DayLayout = "2 Jan 2006"

// DayName returns a challenge's date in [DayLayout].
func DayName(date daily.Date) string {
	return time.Date(date.Year, time.Month(date.Month), date.Day, 0, 0, 0, 0, time.UTC).Format(DayLayout)
}

// DailyName names a challenge. It is empty for the zero date of any other game.
func DailyName(date daily.Date) string {
	if date.IsZero() {
		return ""
	}
	return Join("Daily", DayName(date))
}

// DateOf returns the challenge's date at a moment. It changes at midnight UTC.
func DateOf(now time.Time) daily.Date {
	year, month, day := now.UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}

// Pace describes edges and speed, by their difficulty if they have one.
func Pace(rules engine.Rules) string {
	edges := "solid edges"
	if rules.Edges == engine.Wrap {
		edges = "edges wrap"
	}
	switch difficulty := rules.Difficulty(); {
	case rules.Mode == engine.Rush:
		return edges
	case difficulty == engine.Custom:
		return Join(fmt.Sprintf("speed %d", rules.Speed), edges)
	default:
		return Named(difficulty)
	}
}

// Describe sums up a game in a line, leaving out what is plain by default.
func Describe(rules engine.Rules, mapName string, size engine.Size) string {
	if mapName == string(maps.Open) {
		mapName = ""
	}
	apples := ""
	if rules.Apples > 1 {
		apples = Count(rules.Apples, "apple")
	}
	return Join(Named(rules.Mode), Capital(mapName), SizeName(size), Pace(rules), apples)
}

// DescribeSetup is [Describe] for a setup.
func DescribeSetup(setup engine.Setup) string {
	return Describe(setup.Rules, setup.Map.Name, setup.Map.Size)
}

// DescribeCategory is [Describe] for a table of scores.
func DescribeCategory(c storage.Category, mapName string) string {
	if !c.Date.IsZero() {
		return DailyName(c.Date)
	}
	return Describe(c.Rules(), mapName, c.Size)
}

// PlayerName stands in for a name that was never typed.
func PlayerName(name string) string {
	if name == "" {
		return "Player 1"
	}
	return name
}

// CheckName refuses a name that storing would cut short.
func CheckName(text string) error {
	if length := uniseg.GraphemeClusterCount(strings.TrimSpace(text)); length > storage.MaxNameLength {
		return fmt.Errorf("that is %d characters; the most is %d", length, storage.MaxNameLength)
	}
	return nil
}
