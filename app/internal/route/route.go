// Package route names the screens as values, so that one screen can lead to
// another without importing it.
package route

import (
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/bot"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/internal/paint"
	"github.com/snake/snake/storage"
)

// Route is a screen and what it is to show.
type Route interface {
	// Name is the screen's name in the event log.
	Name() string
}

// Page is a screen that needs no arguments.
type Page string

// The pages.
const (
	Menu         Page = "menu"
	Setup        Page = "setup"
	Daily        Page = "daily"
	VersusSetup  Page = "multiplayer"
	Players      Page = "players"
	KeyTest      Page = "key-test"
	Scores       Page = "scores"
	Stats        Page = "stats"
	Achievements Page = "achievements"
	Settings     Page = "settings"
	Looks        Page = "looks"
	Keys         Page = "keys"
	Language     Page = "language"
	Help         Page = "help"
)

// Name implements [Route].
func (p Page) Name() string { return string(p) }

// IsGame reports whether a route leads to the play screen.
func IsGame(r Route) bool { return r.Name() == onBoard{}.Name() }

// onBoard is shared by the routes that lead to the play screen.
type onBoard struct{}

// Name implements [Route].
func (onBoard) Name() string { return "play" }

// Solo is a new game for one.
type Solo struct {
	onBoard
	// Setup's seed is drawn afresh for each game, unless Kind fixes it. A
	// daily challenge is always today's: Setup says only whether it has a twist.
	Setup engine.Setup
	Kind  replay.Kind
	// Ghost is the replay to race, and GhostName who played it, if that is known.
	Ghost     *replay.Replay
	GhostName string
	// Pasted marks the race of a challenge, which has only the main menu under it.
	Pasted bool
	// Choice, if set, becomes the player's last choice once the game starts.
	Choice *storage.Choice
}

// DailyGame returns today's challenge, or today's twist of the day.
func DailyGame(challenge daily.Challenge) Solo {
	return Solo{Setup: challenge.Setup(), Kind: replay.Daily}
}

// Race returns the game that races a replay's ghost.
func Race(ghost *replay.Replay) Solo {
	return Solo{Setup: ghost.Setup(), Kind: replay.Ghost, Ghost: ghost}
}

// Continue is the saved game.
type Continue struct{ onBoard }

// VersusGame is a match on this device. People have the first snakes.
type VersusGame struct {
	onBoard
	Setup    engine.Setup
	People   int
	Strength bot.Strength
	// ToWin is how many rounds win it, or 0 for the default.
	ToWin int
}

// Autopilot is a game that plays itself, on about the player's own size of board.
type Autopilot struct{ onBoard }

// Watch shows a replay.
type Watch struct {
	onBoard
	Replay *replay.Replay
	// Path is the file that it came from, if any.
	Path string
	// Player is who played a game for one, if that is known.
	Player string
	// Style is how a match looked when it was played, if that is known. A replay holds no looks.
	Style *paint.Style
}

// Pick browses for a file on a desktop.
type Pick struct {
	Title      msg.Text
	Extensions []string
	Picked     func(path string)
}

// Name implements [Route].
func (Pick) Name() string { return "files" }
