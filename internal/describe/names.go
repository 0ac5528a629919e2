package describe

import (
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/msg"
)

var (
	modes = map[engine.Mode]func() msg.Text{
		engine.Classic: msg.GameClassic, engine.Arcade: msg.GameArcade, engine.Rush: msg.GameRush,
	}
	difficulties = map[engine.Difficulty]func() msg.Text{
		engine.Easy: msg.GameEasy, engine.Normal: msg.GameNormal,
		engine.Hard: msg.GameHard, engine.Custom: msg.GameCustom,
	}
	builtInMaps = map[maps.Name]func() msg.Text{
		maps.Open:        msg.GameMapOpen,
		maps.Progressive: msg.GameMapProgressive,
		maps.Cage:        msg.GameMapCage,
		maps.Crossfire:   msg.GameMapCrossfire,
		maps.Pillars:     msg.GameMapPillars,
		maps.Tunnels:     msg.GameMapTunnels,
		maps.Whirlpool:   msg.GameMapWhirlpool,
		maps.Labyrinth:   msg.GameMapLabyrinth,
		maps.Grid:        msg.GameMapGrid,
		maps.Fortress:    msg.GameMapFortress,
	}
)

// Mode returns "Classic", "Arcade" or "Rush".
func Mode(mode engine.Mode) msg.Text { return lookUp(modes, mode, mode.String()) }

// Difficulty returns "Easy", "Normal", "Hard" or "Custom".
func Difficulty(difficulty engine.Difficulty) msg.Text {
	return lookUp(difficulties, difficulty, difficulty.String())
}

// MapName returns a built-in map's title, or a player's own name for a map.
func MapName(name string) msg.Text { return lookUp(builtInMaps, maps.Name(name), name) }

// lookUp falls back on a name that the catalogue lacks, with a capital letter.
func lookUp[K comparable](names map[K]func() msg.Text, key K, name string) msg.Text {
	if message, ok := names[key]; ok {
		return message()
	}
	first, size := utf8.DecodeRuneInString(name)
	if size == 0 {
		return msg.Text{}
	}
	return msg.Verbatim(string(unicode.ToUpper(first)) + name[size:])
}

// Edges returns "solid edges" or "edges wrap".
func Edges(edges engine.Edges) msg.Text {
	if edges == engine.Wrap {
		return msg.GameWrappingEdges()
	}
	return msg.GameSolidEdges()
}

// Size returns a size as "20×20".
func Size(size engine.Size) msg.Text {
	return msg.CommonSize(msg.Number(size.Height), msg.Number(size.Width))
}

// Day is [msg.Date] for a daily challenge.
func Day(date daily.Date) msg.Text {
	return msg.Date(time.Date(date.Year, time.Month(date.Month), date.Day, 0, 0, 0, 0, time.UTC))
}
