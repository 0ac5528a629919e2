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
func SizeName(size engine.Size) msg.Text {
	return msg.CommonSize(msg.Number(size.Height), msg.Number(size.Width))
}

// DateName returns the day of a moment, in the moment's own time zone.
func DateName(at time.Time) msg.Text { return msg.Verbatim(at.Format(msg.GameDateLayout().String())) }

// DayName is [DateName] for a challenge's date.
func DayName(date daily.Date) msg.Text {
	return DateName(time.Date(date.Year, time.Month(date.Month), date.Day, 0, 0, 0, 0, time.UTC))
}

// DailyName names a challenge. It is empty for the zero date of any other game.
func DailyName(date daily.Date) msg.Text {
	if date.IsZero() {
		return msg.Text{}
	}
	return msg.Join(msg.GameDaily(), DayName(date))
}

// DateOf returns the challenge's date at a moment. It changes at midnight UTC.
func DateOf(now time.Time) daily.Date {
	year, month, day := now.UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}

// ModeName names a mode.
func ModeName(mode engine.Mode) msg.Text {
	return [...]func() msg.Text{engine.Classic: msg.GameClassic, engine.Arcade: msg.GameArcade, engine.Rush: msg.GameRush}[mode]()
}

// DifficultyName names a difficulty.
func DifficultyName(d engine.Difficulty) msg.Text {
	return [...]func() msg.Text{engine.Easy: msg.GameEasy, engine.Normal: msg.GameNormal, engine.Hard: msg.GameHard, engine.Custom: msg.GameCustom}[d]()
}

var builtInMapNames = map[maps.Name]func() msg.Text{
	maps.Open: msg.GameMapOpen, maps.Progressive: msg.GameMapProgressive, maps.Cage: msg.GameMapCage,
	maps.Crossfire: msg.GameMapCrossfire, maps.Pillars: msg.GameMapPillars, maps.Tunnels: msg.GameMapTunnels,
	maps.Whirlpool: msg.GameMapWhirlpool, maps.Labyrinth: msg.GameMapLabyrinth, maps.Grid: msg.GameMapGrid,
	maps.Fortress: msg.GameMapFortress,
}

// MapName returns a map's name as it is shown.
func MapName(name string) msg.Text {
	if builtIn, ok := builtInMapNames[maps.Name(name)]; ok {
		return builtIn()
	}
	return msg.Verbatim(Capital(name))
}

// Pace describes edges and speed, by their difficulty if they have one.
func Pace(rules engine.Rules) msg.Text {
	edges := msg.GameSolidEdges()
	if rules.Edges == engine.Wrap {
		edges = msg.GameWrappingEdges()
	}
	switch difficulty := rules.Difficulty(); {
	case rules.Mode == engine.Rush:
		return edges
	case difficulty == engine.Custom:
		return msg.Join(msg.GameSpeed(msg.Number(int(rules.Speed))), edges)
	default:
		return DifficultyName(difficulty)
	}
}

// Describe sums up a game in a line, leaving out what is plain by default.
func Describe(rules engine.Rules, mapName string, size engine.Size) msg.Text {
	if mapName == string(maps.Open) {
		mapName = ""
	}
	var apples msg.Text
	if rules.Apples > 1 {
		apples = msg.GameApples(rules.Apples)
	}
	return msg.Join(ModeName(rules.Mode), MapName(mapName), SizeName(size), Pace(rules), apples)
}

// DescribeSetup is [Describe] for a setup.
func DescribeSetup(setup engine.Setup) msg.Text {
	return Describe(setup.Rules, setup.Map.Name, setup.Map.Size)
}

// DescribeCategory is [Describe] for a table of scores.
func DescribeCategory(c storage.Category, mapName string) msg.Text {
	if !c.Date.IsZero() {
		return DailyName(c.Date)
	}
	return Describe(c.Rules(), mapName, c.Size)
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
