// Package describe puts games and categories into words, for the game's
// screens and the server's pages alike.
package describe

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/maps"
	"github.com/snake/snake/internal/category"
	"github.com/snake/snake/internal/msg"
)

// Pace describes edges and speed, by their difficulty if they have one.
func Pace(rules engine.Rules) msg.Text {
	switch difficulty := rules.Difficulty(); {
	case rules.Mode == engine.Rush:
		return Edges(rules.Edges)
	case difficulty == engine.Custom:
		return msg.Join(msg.GameSpeed(msg.Number(int(rules.Speed))), Edges(rules.Edges))
	default:
		return Difficulty(difficulty)
	}
}

// Game sums up a game in a line, leaving out what is plain by default:
// "Arcade · Cage · 30×30 · Normal · 3 apples".
func Game(rules engine.Rules, mapName string, size engine.Size) msg.Text {
	return msg.Join(modeAndMap(rules.Mode, mapName), details(rules, size))
}

// Setup is [Game] for a setup.
func Setup(setup engine.Setup) msg.Text { return Game(setup.Rules, setup.Map.Name, setup.Map.Size) }

// Daily names a challenge. It is empty for the zero date of any other game.
func Daily(challenge daily.Challenge) msg.Text {
	switch {
	case challenge.Date.IsZero():
		return msg.Text{}
	case challenge.Twisted:
		return msg.Join(msg.DailyTwist(), Day(challenge.Date))
	default:
		return msg.Join(msg.GameDaily(), Day(challenge.Date))
	}
}

// Category is [Game] for a table of scores, or [Daily] for a challenge's.
// mapName may be empty, where a player's own map goes by its ID.
func Category(c category.Category, mapName string) msg.Text {
	if !c.Date.IsZero() {
		return Daily(c.Challenge())
	}
	return Game(c.Rules(), nameOfMap(c.Map, mapName), c.Size)
}

// CategoryHeading is [Category] in two lines: "Arcade · Cage" over "30×30 · Normal".
func CategoryHeading(c category.Category) (title, subtitle msg.Text) {
	mapName := nameOfMap(c.Map, "")
	if !c.Date.IsZero() {
		return Daily(c.Challenge()), Game(c.Rules(), mapName, c.Size)
	}
	return modeAndMap(c.Mode, mapName), details(c.Rules(), c.Size)
}

func nameOfMap(id maps.ID, known string) string {
	const digitsShown = 6
	switch name, builtIn := id.BuiltIn(); {
	case known != "":
		return known
	case builtIn:
		return string(name)
	default:
		return msg.GameMapUnnamed(msg.Verbatim(string(id[:min(len(id), digitsShown)]))).String()
	}
}

func modeAndMap(mode engine.Mode, mapName string) msg.Text {
	if mapName == string(maps.Open) {
		mapName = ""
	}
	return msg.Join(Mode(mode), MapName(mapName))
}

func details(rules engine.Rules, size engine.Size) msg.Text {
	var apples msg.Text
	if rules.Apples > 1 {
		apples = msg.GameApples(rules.Apples)
	}
	var match msg.Text
	if rules.Match != engine.LastAlive {
		match = Match(rules.Match)
	}
	if rules.Teams != engine.NoTeams {
		match = msg.Join(match, msg.PartyTeams())
	}
	return msg.Join(match, Twists(rules.Twists), Size(size), Pace(rules), apples)
}
