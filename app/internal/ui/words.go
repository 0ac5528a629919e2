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
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/describe"
	"github.com/snake/snake/internal/msg"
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

// Count returns a number of things, as "1 day" or "3 days".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// SizeName returns a size as "20×20".
func SizeName(size engine.Size) msg.Text { return describe.Size(size) }

// DateName returns the day of a moment, in the moment's own time zone.
func DateName(at time.Time) msg.Text { return describe.Date(at) }

// DayName is [DateName] for a challenge's date.
func DayName(date daily.Date) msg.Text { return describe.Day(date) }

// DailyName names a challenge. It is empty for the zero date of any other game.
func DailyName(date daily.Date) msg.Text { return describe.Daily(date) }

// DateOf returns the challenge's date at a moment. It changes at midnight UTC.
func DateOf(now time.Time) daily.Date {
	year, month, day := now.UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}

// ModeName names a mode.
func ModeName(mode engine.Mode) msg.Text { return describe.Mode(mode) }

// DifficultyName names a difficulty.
func DifficultyName(d engine.Difficulty) msg.Text { return describe.Difficulty(d) }

// MapName returns a map's name as it is shown.
func MapName(name string) msg.Text { return describe.MapName(name) }

// Pace describes edges and speed, by their difficulty if they have one.
func Pace(rules engine.Rules) msg.Text { return describe.Pace(rules) }

// Describe sums up a game in a line, leaving out what is plain by default.
func Describe(rules engine.Rules, mapName string, size engine.Size) msg.Text {
	return describe.Game(rules, mapName, size)
}

// DescribeSetup is [Describe] for a setup.
func DescribeSetup(setup engine.Setup) msg.Text { return describe.Setup(setup) }

// DescribeCategory is [Describe] for a table of scores.
func DescribeCategory(c storage.Category, mapName string) msg.Text {
	return describe.Category(category.Category(c), mapName)
}

// PlayerName stands in for a name that was never typed.
func PlayerName(name string) msg.Text {
	if name == "" {
		return msg.CommonPlayer(msg.Number(1))
	}
	return msg.Verbatim(name)
}

// CheckName refuses a name that storing would cut short.
func CheckName(text string) error {
	if length := uniseg.GraphemeClusterCount(strings.TrimSpace(text)); length > storage.MaxNameLength {
		return msg.Error(msg.CommonNameTooLong(length, msg.Number(storage.MaxNameLength)))
	}
	return nil
}
